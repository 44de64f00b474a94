// A board is learnt from a screen on which it is hidden, but for one cell at most. Some programs
// do not begin a round with such a screen.
#pragma once

#include "player/player.hpp"

namespace sweep::player {

// Among the replies to first moves, typed after these lines. "" if they have none.
std::string board_after_a_move(Player& player, const Lines& to_round);

// The same in the player's own round, where nearly every cell may be a mine.
std::string later_board_of(Player& player);

// For a round that begins with an area open.
std::string first_board_without_area(Player& player);

} // namespace sweep::player
