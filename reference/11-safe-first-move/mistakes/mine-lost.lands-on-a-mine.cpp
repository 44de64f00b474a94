// Moved the mine to any other cell, even one that has a mine already.
#include "safe_first_move.hpp"

#include "padded_board.hpp"

namespace sweep {

int count_safe(const Board& mines) {
    int safe = 0;
    for (int r = 1; r <= row_count(mines); ++r) {
        for (int c = 1; c <= col_count(mines); ++c) {
            if (mines[r][c] == safe_cell) {
                ++safe;
            }
        }
    }
    return safe;
}

bool clear_first_move(Board& mines, int row, int col, Random& random) {
    if (count_safe(mines) == 0) {
        return false;
    }
    if (mines[row][col] == mine_cell) {
        int r = row;
        int c = col;
        while (r == row && c == col) {
            r = 1 + random.below(row_count(mines));
            c = 1 + random.below(col_count(mines));
        }
        mines[r][c] = mine_cell;
        mines[row][col] = safe_cell;
    }
    return true;
}

} // namespace sweep
