// Refused only what is too large.
#include "padded_board.hpp"

namespace sweep {

Board make_board(int rows, int cols, char fill) {
    return Board(2 + rows, 2 + cols, fill);
}

int row_count(const Board& board) {
    int n = board.height();
    return n - 2;
}

int col_count(const Board& board) {
    int n = board.width();
    return n - 2;
}

bool is_playable(const Board& board, int row, int col) {
    return row <= row_count(board) && col <= col_count(board);
}

} // namespace sweep
