// Finds out how a program is played, by trying keys on the same deal again and again.
#pragma once

#include "player/player.hpp"

namespace sweep::player {

constexpr int moves_that_tell = 3; // whether a way of typing them works

// Fills in the player's manner, as far as it can be found.
void find_manner(Player& player);

// The part of that which needs a round: how a move is typed, and the questions around it.
bool find_moves(Player& player);

// If no move opens its cell: whether moves are taken all the same. Then the replies to moves on the
// board differ from those to moves off it, exactly at its edges.
void find_taken_moves(Player& player);

// Cells for first moves, as they would be typed. They are on the board however it is numbered,
// and off the diagonal, where a swap of row and column would not show.
Cells first_moves(Size size);

} // namespace sweep::player
