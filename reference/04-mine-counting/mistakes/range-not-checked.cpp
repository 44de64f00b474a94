// Used the coordinates as they were given.
#include "mine_counting.hpp"

namespace sweep {

int count_mines(const Board& mines, int row, int col) {
    int n = 0;
    for (int i = row - 1; i < row + 2; i++) {
        for (int j = col - 1; j < col + 2; j++) {
            if (mines[i][j] == '1') {
                n++;
            }
        }
    }
    return n;
}

int open_cell(const Board& mines, Board& shown, int row, int col) {
    if (shown[row][col] == '*') {
        shown[row][col] = static_cast<char>(count_mines(mines, row, col) + '0');
        return 1;
    }
    return 0;
}

} // namespace sweep
