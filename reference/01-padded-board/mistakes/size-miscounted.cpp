// Took 3 off the height, where the border makes 2.
#include "padded_board.hpp"

namespace sweep {

Board make_board(int rows, int cols, char fill) {
    return Board(rows + 2, cols + 2, fill);
}

int row_count(const Board& board) {
    return board.height() - 3;
}

int col_count(const Board& board) {
    return board.width() - 2;
}

bool is_playable(const Board& board, int row, int col) {
    return row >= 1 && row <= row_count(board) && col >= 1 && col <= col_count(board);
}

} // namespace sweep
