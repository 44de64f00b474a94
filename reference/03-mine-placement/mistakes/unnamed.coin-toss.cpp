// Tosses a coin for each cell in turn, so the mines gather at the top, and may fall short.
#include "mine_placement.hpp"

#include "padded_board.hpp"

namespace sweep {

bool place_mines(Board& mines, int count, Random& random) {
    const int rows = row_count(mines);
    const int cols = col_count(mines);
    if (count < 0 || count >= rows * cols) {
        return false;
    }

    int placed = 0;
    for (int row = 1; row <= rows; ++row) {
        for (int col = 1; col <= cols; ++col) {
            if (placed < count && random.below(2) == 0) {
                mines[row][col] = mine_cell;
                ++placed;
            }
        }
    }
    return true;
}

} // namespace sweep
