// Took '0' to be the only sign of an open cell.
#include "mine_counting.hpp"

#include "padded_board.hpp"

namespace sweep {

int count_mines(const Board& mines, int row, int col) {
    int total = 0;
    for (int i = 0; i < 9; i++) {
        total += mines[row - 1 + i / 3][col - 1 + i % 3];
    }
    return total - 9 * '0';
}

int open_cell(const Board& mines, Board& shown, int row, int col) {
    if (!is_playable(shown, row, col) || shown[row][col] == '0' || shown[row][col] == 'F') {
        return 0;
    }
    shown[row][col] = static_cast<char>(count_mines(mines, row, col) + '0');
    return 1;
}

} // namespace sweep
