// Took '0' to be the only sign of an open cell, so numbers are opened again.
#include "recursive_expansion.hpp"

#include "mine_counting.hpp"
#include "padded_board.hpp"

namespace sweep {

int expand_recursively(const Board& mines, Board& shown, int row, int col) {
    if (!is_playable(mines, row, col)) {
        return 0;
    }
    if (shown[row][col] == '0' || shown[row][col] == 'F') {
        return 0;
    }
    shown[row][col] = static_cast<char>(count_mines(mines, row, col) + '0');
    if (shown[row][col] != '0') {
        return 1;
    }
    int sum = 1;
    for (int i = -1; i <= 1; i++) {
        for (int j = -1; j <= 1; j++) {
            sum += expand_recursively(mines, shown, row + i, col + j);
        }
    }
    return sum;
}

} // namespace sweep
