// Compared the row with the number of columns, and the column with the number of rows.
#include "padded_board.hpp"

namespace sweep {

Board make_board(int rows, int cols, char fill) {
    return {rows + 2, cols + 2, fill};
}

int row_count(const Board& b) {
    return b.height() - 2;
}

int col_count(const Board& b) {
    return b.width() - 2;
}

bool is_playable(const Board& b, int x, int y) {
    return x >= 1 && x <= col_count(b) && y >= 1 && y <= row_count(b);
}

} // namespace sweep
