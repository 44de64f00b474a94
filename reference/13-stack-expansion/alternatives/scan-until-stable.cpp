// Needs no stack: scans the board again and again until a scan opens nothing.
#include "stack_expansion.hpp"

#include "mine_counting.hpp"
#include "padded_board.hpp"

namespace sweep {

int open_around(const Board& mines, Board& shown, int row, int col) {
    int opened = 0;
    for (int r = row - 1; r <= row + 1; ++r) {
        for (int c = col - 1; c <= col + 1; ++c) {
            opened += open_cell(mines, shown, r, c);
        }
    }
    return opened;
}

int expand_with_stack(const Board& mines, Board& shown, int row, int col) {
    int total = 0;
    int fresh = open_cell(mines, shown, row, col);
    while (fresh > 0) {
        total += fresh;
        fresh = 0;
        for (int r = 1; r <= row_count(shown); ++r) {
            for (int c = 1; c <= col_count(shown); ++c) {
                if (shown[r][c] == '0') {
                    fresh += open_around(mines, shown, r, c);
                }
            }
        }
    }
    return total;
}

} // namespace sweep
