// Compared the cell with the number 0, so the recursion never starts.
#include "recursive_expansion.hpp"

#include "mine_counting.hpp"
#include "padded_board.hpp"

namespace sweep {

int expand_recursively(const Board& mines, Board& shown, int row, int col) {
    if (!is_playable(shown, row, col)) {
        return 0;
    }
    if (shown[row][col] != hidden_cell) {
        return 0;
    }

    int opened = open_cell(mines, shown, row, col);
    if (shown[row][col] != 0) {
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
