#include "mine_counting.hpp"

#include "padded_board.hpp"

namespace sweep {

int is_mine(const Board& mines, int row, int col) {
    return mines[row][col] == mine_cell ? 1 : 0;
}

int count_mines(const Board& mines, int row, int col) {
    int n = 0;
    n += is_mine(mines, row - 1, col - 1);
    n += is_mine(mines, row - 1, col);
    n += is_mine(mines, row - 1, col + 1);
    n += is_mine(mines, row, col - 1);
    n += is_mine(mines, row, col + 1);
    n += is_mine(mines, row + 1, col);
    n += is_mine(mines, row + 1, col + 1);
    return n;
}

int open_cell(const Board& mines, Board& shown, int row, int col) {
    if (!is_playable(shown, row, col)) {
        return 0;
    }
    if (shown[row][col] != hidden_cell) {
        return 0;
    }
    shown[row][col] = static_cast<char>('0' + count_mines(mines, row, col));
    return 1;
}

} // namespace sweep
