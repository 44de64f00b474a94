// Stage 04: counting mines. This file is given: write your code in mine_counting.cpp.
//
// The player sees the second board, `shown`. Each of its cells is hidden_cell ('*') until
// it is opened. Then it shows how many of its eight neighbours are mines, '0' to '8'.
//
//     mines       shown, after opening (2, 2)
//     1 0 0       * * *
//     0 0 1       * 2 *
//
// Both boards hold characters, and the character '2' is not the number 2. The digits'
// codes follow one another, though: '0' is 48, '1' is 49, and so on.
#pragma once

#include "board.hpp"

namespace sweep {

// Returns how many of the eight cells around (row, col) hold a mine, as a number from
// 0 to 8. Diagonal neighbours count. You are asked only about safe, playable cells, and
// the border of `mines` is all safe_cell ('0').
int count_mines(const Board& mines, int row, int col);

// Opens one cell: writes its count into `shown`, as a character. Returns how many cells
// it opened, which is 1.
//
// If (row, col) is not playable, or the cell is anything but hidden_cell, it changes
// nothing and returns 0. The two numbers may be anything, such as (0, 1) or (99, 99).
// It is never called on a mine.
int open_cell(const Board& mines, Board& shown, int row, int col);

} // namespace sweep
