// Lets in the bottom and the right border.
#include "recursive_expansion.hpp"

#include "mine_counting.hpp"
#include "padded_board.hpp"

namespace sweep {

int expand_recursively(const Board& mines, Board& shown, int row, int col) {
    if (row < 1 || col < 1 || row > row_count(shown) + 1 || col > col_count(shown) + 1) {
        return 0;
    }
    if (shown[row][col] != hidden_cell) {
        return 0;
    }

    int opened = 1;
    shown[row][col] = static_cast<char>('0' + count_mines(mines, row, col));
    if (shown[row][col] != '0') {
        return opened;
    }

    for (int next_row = row - 1; next_row <= row + 1; ++next_row) {
        for (int next_col = col - 1; next_col <= col + 1; ++next_col) {
            opened += expand_recursively(mines, shown, next_row, next_col);
        }
    }
    return opened;
}

} // namespace sweep
