// Stage 11: a safe first move. This file is given: write your code in safe_first_move.cpp.
//
// Losing on the first move is no fun, because the player had nothing to go on. So just
// before that move the game takes any mine out of its way. One thing must stay true
// throughout: the board has as many mines afterwards as it had before.
#pragma once

#include "board.hpp"
#include "random.hpp"

namespace sweep {

// Makes (row, col) safe, and returns whether it is safe afterwards. You are asked only
// about playable cells.
//
//   - If the cell is safe already, change nothing and return true.
//   - If it holds a mine, move that mine to another playable cell that was safe, and
//     return true. Every such cell must be equally likely. The other mines stay put.
//   - If every playable cell is a mine, there is nowhere to go: change nothing and
//     return false.
//
// Take all random numbers from `random`.
//
//     mines 1 0 1 0     clearing (1, 1) gives 0 1 1 0 or 0 0 1 1, each half of the time
bool clear_first_move(Board& mines, int row, int col, Random& random);

} // namespace sweep
