// Calls every cell playable.
#include "padded_board.hpp"

namespace sweep {

Board make_board(int rows, int cols, char fill) {
    return Board(rows + 2, cols + 2, fill);
}

int row_count(const Board& board) {
    return board.height() - 2;
}

int col_count(const Board& board) {
    return board.width() - 2;
}

bool is_playable(const Board& board, int row, int col) {
    return true;
}

} // namespace sweep
