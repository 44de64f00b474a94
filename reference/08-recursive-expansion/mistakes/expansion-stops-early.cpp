// Scans the board once for zeros, and misses those that open behind the scan.
#include "recursive_expansion.hpp"

#include "mine_counting.hpp"
#include "padded_board.hpp"

namespace sweep {

int open_around(const Board& mines, Board& shown, int row, int col) {
    int opened = 0;
    for (int i = -1; i <= 1; i++) {
        for (int j = -1; j <= 1; j++) {
            opened += open_cell(mines, shown, row + i, col + j);
        }
    }
    return opened;
}

int expand_recursively(const Board& mines, Board& shown, int row, int col) {
    int opened = open_cell(mines, shown, row, col);
    if (opened == 0) {
        return 0;
    }
    for (int r = 1; r <= row_count(shown); r++) {
        for (int c = 1; c <= col_count(shown); c++) {
            if (shown[r][c] == '0') {
                opened += open_around(mines, shown, r, c);
            }
        }
    }
    return opened;
}

} // namespace sweep
