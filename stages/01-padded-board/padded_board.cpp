// Stage 01. The rules are in padded_board.hpp, beside this file.
// stages/support/library/board.hpp shows how to use a Board.
// In each function, replace the call of not_written_yet with your own code.
#include "padded_board.hpp"

namespace sweep {

Board make_board(int rows, int cols, char fill) {
    // TODO: return a Board(height, width, fill) that has room for the border too.
    not_written_yet(rows, cols, fill);
}

int row_count(const Board& board) {
    // TODO: board.height() counts the border as well. How many rows are playable?
    not_written_yet(board);
}

int col_count(const Board& board) {
    // TODO: the same for the columns, from board.width().
    not_written_yet(board);
}

bool is_playable(const Board& board, int row, int col) {
    // TODO: a cell can be outside on any of four sides. The two functions above help.
    not_written_yet(board, row, col);
}

} // namespace sweep
