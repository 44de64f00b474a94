// Stored the count itself, without adding '0'.
#include "mine_counting.hpp"

#include "padded_board.hpp"

namespace sweep {

int count_mines(const Board& mines, int row, int col) {
    int count = 0;
    for (int i = -1; i <= 1; i++) {
        for (int j = -1; j <= 1; j++) {
            count += mines[row + i][col + j] - '0';
        }
    }
    return count;
}

int open_cell(const Board& mines, Board& shown, int row, int col) {
    if (!is_playable(mines, row, col) || shown[row][col] != hidden_cell) {
        return 0;
    }
    shown[row][col] = static_cast<char>(count_mines(mines, row, col));
    return 1;
}

} // namespace sweep
