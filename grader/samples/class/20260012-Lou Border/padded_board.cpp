#include "padded_board.hpp"

namespace sweep {

Board make_board(int rows, int cols, char fill) {
    return Board(rows, cols, fill);
}

int row_count(const Board& board) {
    return board.height();
}

int col_count(const Board& board) {
    return board.width();
}

bool is_playable(const Board& board, int row, int col) {
    return 1 <= row && row <= row_count(board) && 1 <= col && col <= col_count(board);
}

} // namespace sweep
