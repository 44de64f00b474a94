// Opens a diagonal neighbour only if it shows a number.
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
    if (shown[row][col] != '0') {
        return opened;
    }

    for (int next_row = row - 1; next_row <= row + 1; ++next_row) {
        for (int next_col = col - 1; next_col <= col + 1; ++next_col) {
            const bool diagonal = next_row != row && next_col != col;
            if (diagonal && is_playable(shown, next_row, next_col) &&
                count_mines(mines, next_row, next_col) == 0) {
                continue;
            }
            opened += expand_recursively(mines, shown, next_row, next_col);
        }
    }
    return opened;
}

} // namespace sweep
