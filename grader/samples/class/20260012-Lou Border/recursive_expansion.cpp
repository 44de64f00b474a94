#include "recursive_expansion.hpp"

namespace sweep {

bool exists(const Board& board, int row, int col) {
    return row >= 0 && row < board.height() && col >= 0 && col < board.width();
}

int mines_near(const Board& mines, int row, int col) {
    int n = 0;
    for (int r = row - 1; r <= row + 1; r++) {
        for (int c = col - 1; c <= col + 1; c++) {
            if (exists(mines, r, c) && mines[r][c] == mine_cell) {
                n++;
            }
        }
    }
    return n;
}

int expand_recursively(const Board& mines, Board& shown, int row, int col) {
    if (!exists(shown, row, col) || shown[row][col] != hidden_cell) {
        return 0;
    }
    int n = mines_near(mines, row, col);
    shown[row][col] = static_cast<char>('0' + n);
    int opened = 1;
    if (n == 0) {
        for (int r = row - 1; r <= row + 1; r++) {
            for (int c = col - 1; c <= col + 1; c++) {
                opened += expand_recursively(mines, shown, r, c);
            }
        }
    }
    return opened;
}

} // namespace sweep
