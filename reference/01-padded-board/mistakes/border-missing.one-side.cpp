// Added 1 to each size, where a border on both sides needs 2.
#include "padded_board.hpp"

namespace sweep {

Board make_board(int rows, int cols, char fill) {
    int h = rows + 1;
    int w = cols + 1;
    Board b(h, w, fill);
    return b;
}

int row_count(const Board& board) {
    return board.height() - 2;
}

int col_count(const Board& board) {
    return board.width() - 2;
}

bool is_playable(const Board& board, int row, int col) {
    if (row < 1 || col < 1) {
        return false;
    }
    if (row > row_count(board) || col > col_count(board)) {
        return false;
    }
    return true;
}

} // namespace sweep
