// Filled only the playable cells, and left the border blank.
#include "padded_board.hpp"

namespace sweep {

Board make_board(int rows, int cols, char fill) {
    Board board(rows + 2, cols + 2, ' ');
    for (int i = 1; i <= rows; i++) {
        for (int j = 1; j <= cols; j++) {
            board[i][j] = fill;
        }
    }
    return board;
}

int row_count(const Board& board) {
    return board.height() - 2;
}

int col_count(const Board& board) {
    return board.width() - 2;
}

bool is_playable(const Board& board, int row, int col) {
    return row > 0 && col > 0 && row < board.height() - 1 && col < board.width() - 1;
}

} // namespace sweep
