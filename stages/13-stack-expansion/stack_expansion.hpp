// Stage 13: your own stack. This file is given: write your code in stack_expansion.cpp.
//
// Every call that has not returned yet takes room on the call stack, which is small. On
// a large, empty board the recursion of stage 08 runs out of it, and the program crashes.
// The cure is to remember the unfinished cells yourself, in a container that can grow.
#pragma once

#include "board.hpp"

namespace sweep {

// Gives the same result as expand_recursively. It opens (row, col), and whenever a cell
// that it opens shows '0', it opens that cell's eight neighbours in the same way.
// Returns how many cells it opened in all.
//
//   - A cell that shows '1' to '8' is opened, but nothing spreads from it.
//   - Only hidden, playable cells are opened. The border never changes. A flag stays,
//     and nothing spreads through it.
//   - If (row, col) itself is off the board or not hidden, nothing changes and the
//     result is 0. It is never called on a mine.
//
//     mines         opening (1, 4) returns 6
//     1 0 0 0       * 1 0 0
//     0 0 0 0       * 1 0 0
//
// It must not recurse: no calling itself, a recursive helper or expand_recursively.
// Calling other functions, such as open_cell, is fine. The board may have any size.
int expand_with_stack(const Board& mines, Board& shown, int row, int col);

} // namespace sweep
