// A program tells a person what to type, as in "r to reveal" or "open(x,y)". The player cannot
// read that, but it can try each word.
#pragma once

#include "player/player.hpp"

namespace sweep::player {

// Of the words on these screens and their first letters, those that get another reply than
// nonsense does. Each is typed after the lines `before`, in the place of the {} in `pattern`.
Lines named_keys(Player& player, const Lines& screens, const Lines& before,
                 const std::string& pattern = "{}", int deal = 1);

} // namespace sweep::player
