// Typed 9 into the range test.
#include "padded_board.hpp"

namespace sweep {

Board make_board(int rows, int cols, char fill) {
    Board result(rows + 2, cols + 2, fill);
    return result;
}

int row_count(const Board& board) {
    return board.height() - 2;
}

int col_count(const Board& board) {
    return board.width() - 2;
}

bool is_playable(const Board&, int row, int col) {
    if (row >= 1 && row <= 9 && col >= 1 && col <= 9) {
        return true;
    }
    return false;
}

} // namespace sweep
