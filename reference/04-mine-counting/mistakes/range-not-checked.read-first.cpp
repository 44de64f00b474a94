// Read the cell first, and tested the range afterwards.
#include "mine_counting.hpp"

#include "padded_board.hpp"

namespace sweep {

int count_mines(const Board& mines, int row, int col) {
    int sum = 0;
    for (int r = row - 1; r <= row + 1; ++r) {
        sum += mines[r][col - 1] + mines[r][col] + mines[r][col + 1] - 3 * safe_cell;
    }
    return sum;
}

int open_cell(const Board& mines, Board& shown, int row, int col) {
    if (shown[row][col] != hidden_cell || !is_playable(shown, row, col)) {
        return 0;
    }
    shown[row][col] = static_cast<char>('0' + count_mines(mines, row, col));
    return 1;
}

} // namespace sweep
