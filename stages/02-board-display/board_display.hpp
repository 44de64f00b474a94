// Stage 02: showing the board. This file is given: write your code in board_display.cpp.
#pragma once

#include "board.hpp"

#include <ostream>

namespace sweep {

// Prints the playable cells of the board, with labels. The border is not printed.
// Write to `out`, just as you would to std::cout: out << "text".
//
//   - The first line is 0, then the column numbers from 1 up.
//   - Each further line is a row's number, then the characters in that row.
//   - Every line ends with '\n', the last one too.
//
// A board of 2 rows and 3 columns:
//
//     0 1 2 3
//     1 * 1 0
//     2 * 1 0
//
// Each label and each cell is a field. All fields are as wide as the largest label,
// whether that is a row's or a column's. They are aligned to the right, with one space
// between them. With 10 columns every field is 2 wide (the | marks where a line starts):
//
//     | 0  1  2  3  4  5  6  7  8  9 10
//     | 1  *  *  *  *  *  *  *  *  1  0
//
// Blanks at the end of a line do not matter.
void print_board(std::ostream& out, const Board& board);

} // namespace sweep
