// Stage 08: opening an area. This file is given: write your code in recursive_expansion.cpp.
//
// A cell that shows 0 has no mine beside it, so the game can open all its neighbours for
// the player. Some of those may be 0 as well, and so the opening spreads.
#pragma once

#include "board.hpp"

namespace sweep {

// Opens (row, col) as open_cell does. Whenever a cell that it opens shows '0', it opens
// that cell's eight neighbours in the same way. Returns how many cells it opened in all.
//
//   - A cell that shows '1' to '8' is opened, but nothing spreads from it.
//   - Only hidden, playable cells are opened. The border never changes. A flag stays,
//     and nothing spreads through it.
//   - If (row, col) itself is off the board or not hidden, nothing changes and the
//     result is 0. It is never called on a mine.
//
//     mines       opening (1, 4) returns 6
//     1 0 0 0     * 1 0 0
//     0 0 0 0     * 1 0 0
//
//     mines       opening (1, 2) returns 1
//     1 0 0 0     * 1 * *
//     0 0 0 0     * * * *
//
// This stage is about recursion: the function must call itself, directly or through a
// helper. An answer that uses only loops does not pass.
int expand_recursively(const Board& mines, Board& shown, int row, int col);

} // namespace sweep
