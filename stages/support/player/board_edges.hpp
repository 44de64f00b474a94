// A drawing loop with a wrong limit shows other cells than those that are played.
#pragma once

#include "player/player.hpp"

namespace sweep::player {

void leave_out(Player& player, BoardReader::Border border);

// A drawing function that is given the move for the size stops at that row or column.
bool draws_up_to_move(Player& player);

// Once moves work: leaves out drawn lines that are not played, and adds those that are not drawn.
void find_played_cells(Player& player);

} // namespace sweep::player
