// Stage 01: the padded board. This file is given: write your code in padded_board.cpp.
//
// Minesweeper keeps looking at a cell's eight neighbours, and a cell on the edge has
// fewer. So we store every board with a border, one cell thick, on all four sides.
// Then every cell that the player can choose has eight neighbours.
//
// A board of 2 rows and 3 columns is stored 4 high and 5 wide:
//
//         0 1 2 3 4
//     0   b b b b b       b is the border
//     1   b p p p b       p is a playable cell
//     2   b p p p b
//     3   b b b b b
//
// Playable cells are numbered from 1, row first: here from (1, 1) to (2, 3).
// A board may have any size from 1 x 1 up, and need not be square.
#pragma once

#include "board.hpp"

namespace sweep {

// Returns a board with `rows` x `cols` playable cells and a border around them.
// Every cell holds `fill`, the border too.
Board make_board(int rows, int cols, char fill);

// Returns the number of playable rows: 2 for the board above.
int row_count(const Board& board);

// Returns the number of playable columns: 3 for the board above.
int col_count(const Board& board);

// Returns whether (row, col) is a playable cell. The two numbers may be anything, even
// negative. Above, (2, 3) is playable; (0, 1), (3, 2) and (99, 99) are not.
bool is_playable(const Board& board, int row, int col);

} // namespace sweep
