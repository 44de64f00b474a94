// Stage 14: write the tests. This file is given: write your tests in write_the_tests.cpp.
//
// This time the function is written already, and the tests are yours. They are run on
// several right versions of chord, and must pass on all of them. Then they are run on
// versions with one bug each. A bug is caught when one of your CHECKs fails on it.
// Some bugs show only at the far corner of a board that is wide, or of one that is tall.
#pragma once

#include "board.hpp"
#include "win_and_loss.hpp"

namespace sweep {

constexpr int hit_a_mine = -1;

// Chording is a shortcut. When a number has all its flags, the player types "c 3 4" to
// open the rest of its neighbours in one move. A cell's neighbours are the playable
// cells among the eight around it. Here "hidden" means '*': a flagged cell is not hidden.
//
// 1. (row, col) must be a playable cell that is open: it shows '0' to '8'. Exactly that
//    many of its neighbours must be flagged. If not, chord changes nothing and returns 0.
// 2. Otherwise, if a hidden neighbour holds a mine, a flag was in the wrong place, and
//    chord returns hit_a_mine. It may have opened some, all or none of the safe ones.
// 3. Otherwise it opens every hidden neighbour by calling `open`, and returns how many
//    cells were opened in all. An opener that spreads can make that more than eight.
//
// It never changes a flag, and never calls `open` on a mine. The order of its calls is
// not promised, nor is their number: it may leave `open` to refuse a cell that is open
// already, or off the board.
//
//     mines 1 0 0     shown F 1 *     chording (1, 2) gives F 1 0, and returns 1
int chord(const Board& mines, Board& shown, int row, int col, Opener open);

} // namespace sweep
