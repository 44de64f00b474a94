// What to type at a screen that is not understood. A program tells a person, as in "r to reveal" or
// "open(x,y)". The player cannot read that, but it can try the usual answers, and each word.
#pragma once

#include "player/player.hpp"

#include <functional>

namespace sweep::player {

// Of the words on these screens and their first letters, those that get another reply than
// nonsense does. Each is typed after the lines `before`, in the place of the {} in `pattern`.
Lines named_keys(Player& player, const Lines& screens, const Lines& before,
                 const std::string& pattern = "{}", int deal = 1);

// Tries answers to the screen at which this run waits. Returns the first that `works`.
std::optional<std::string> find_answer(Player& player, const Run& asking,
                                       const std::function<bool(const std::string&)>& works);

// The same, for a test of the run in which the answer was typed.
std::optional<std::string> answer_that_leads(Player& player, const Run& asking,
                                             const std::function<bool(Run&)>& is_goal);

} // namespace sweep::player
