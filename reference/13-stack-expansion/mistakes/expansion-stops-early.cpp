// Scans the board once for zeros, and misses those that open behind the scan.
#include "stack_expansion.hpp"

#include "mine_counting.hpp"
#include "padded_board.hpp"

namespace sweep {

int expand_with_stack(const Board& mines, Board& shown, int row, int col) {
    if (open_cell(mines, shown, row, col) == 0) {
        return 0;
    }
    int sum = 1;
    for (int i = 1; i <= row_count(shown); i++) {
        for (int j = 1; j <= col_count(shown); j++) {
            if (shown[i][j] != '0') {
                continue;
            }
            for (int k = 0; k < 9; k++) {
                sum += open_cell(mines, shown, i - 1 + k / 3, j - 1 + k % 3);
            }
        }
    }
    return sum;
}

} // namespace sweep
