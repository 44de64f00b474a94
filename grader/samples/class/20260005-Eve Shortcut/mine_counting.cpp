#include "mine_counting.hpp"

#include <string>

namespace sweep {

bool inside(const Board& board, int row, int col) {
    return row > 0 && col > 0 && row < board.height() - 1 && col < board.width() - 1;
}

int count_mines(const Board& mines, int row, int col) {
    int found = 0;
    for (int dr = -1; dr <= 1; ++dr) {
        for (int dc = -1; dc <= 1; ++dc) {
            if (dr == 0 && dc == 0) {
                continue;
            }
            if (inside(mines, row + dr, col + dc) && mines[row + dr][col + dc] == '1') {
                ++found;
            }
        }
    }
    return found;
}

int open_cell(const Board& mines, Board& shown, int row, int col) {
    if (!inside(shown, row, col)) {
        return 0;
    }
    char& cell = shown[row][col];
    if (cell != hidden_cell) {
        return 0;
    }
    cell = std::to_string(count_mines(mines, row, col))[0];
    return 1;
}

} // namespace sweep
