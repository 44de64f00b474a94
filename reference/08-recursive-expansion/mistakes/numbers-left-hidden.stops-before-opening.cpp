// Stops at a number before opening it, even when it is the chosen cell.
#include "recursive_expansion.hpp"

#include "mine_counting.hpp"
#include "padded_board.hpp"

namespace sweep {

int expand_recursively(const Board& mines, Board& shown, int row, int col) {
    if (!is_playable(shown, row, col) || shown[row][col] != hidden_cell ||
        count_mines(mines, row, col) != 0) {
        return 0;
    }
    shown[row][col] = '0';
    int opened = 1;
    for (int k = 0; k < 9; k++) {
        opened += expand_recursively(mines, shown, row + k / 3 - 1, col + k % 3 - 1);
    }
    return opened;
}

} // namespace sweep
