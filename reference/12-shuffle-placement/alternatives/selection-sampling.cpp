// Keeps no list: each cell gets a mine with the chance of mines left over cells left.
#include "shuffle_placement.hpp"

#include "padded_board.hpp"

namespace sweep {

bool shuffle_mines(Board& mines, int count, Random& random) {
    int cells_left = row_count(mines) * col_count(mines);
    if (count < 0 || count >= cells_left) {
        return false;
    }
    for (int row = 1; row <= row_count(mines); ++row) {
        for (int col = 1; col <= col_count(mines); ++col) {
            if (random.below(cells_left) < count) {
                mines[row][col] = mine_cell;
                --count;
            }
            --cells_left;
        }
    }
    return true;
}

} // namespace sweep
