// Shows a blank in place of '0', as other Minesweepers do.
#include "recursive_expansion.hpp"

#include "mine_counting.hpp"
#include "padded_board.hpp"

namespace sweep {

int expand_recursively(const Board& mines, Board& shown, int row, int col) {
    if (!is_playable(shown, row, col) || shown[row][col] != hidden_cell) {
        return 0;
    }
    if (count_mines(mines, row, col) > 0) {
        return open_cell(mines, shown, row, col);
    }
    shown[row][col] = ' ';
    int opened = 1;
    for (int i = row - 1; i <= row + 1; i++) {
        for (int j = col - 1; j <= col + 1; j++) {
            opened += expand_recursively(mines, shown, i, j);
        }
    }
    return opened;
}

} // namespace sweep
