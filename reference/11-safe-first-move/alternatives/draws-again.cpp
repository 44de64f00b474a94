// Makes sure that there is room, then swaps with random cells until the chosen one is safe.
#include "safe_first_move.hpp"

#include "padded_board.hpp"

#include <utility>

namespace sweep {

bool has_safe_cell(const Board& mines) {
    for (int i = 1; i <= row_count(mines); i++) {
        for (int j = 1; j <= col_count(mines); j++) {
            if (mines[i][j] == '0') {
                return true;
            }
        }
    }
    return false;
}

bool clear_first_move(Board& mines, int row, int col, Random& random) {
    if (!has_safe_cell(mines)) {
        return false;
    }
    while (mines[row][col] == '1') {
        int y = random.below(col_count(mines)) + 1;
        int x = random.below(row_count(mines)) + 1;
        std::swap(mines[row][col], mines[x][y]);
    }
    return true;
}

} // namespace sweep
