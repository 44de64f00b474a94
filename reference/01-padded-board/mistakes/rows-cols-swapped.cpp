// Thought of a size as width by height, and passed the columns first.
#include "padded_board.hpp"

namespace sweep {

Board make_board(int rows, int cols, char fill) {
    return Board(cols + 2, rows + 2, fill);
}

int row_count(const Board& board) {
    return board.height() - 2;
}

int col_count(const Board& board) {
    return board.width() - 2;
}

bool is_playable(const Board& board, int row, int col) {
    bool row_ok = row >= 1 && row <= row_count(board);
    bool col_ok = col >= 1 && col <= col_count(board);
    return row_ok && col_ok;
}

} // namespace sweep
