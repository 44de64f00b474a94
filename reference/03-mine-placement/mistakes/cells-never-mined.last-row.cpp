// Never draws the last row.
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
    while (placed < count) {
        const int row = random.below(rows > 1 ? rows - 1 : 1) + 1;
        const int col = random.below(cols) + 1;
        if (mines[row][col] == safe_cell) {
            mines[row][col] = mine_cell;
            ++placed;
        }
    }
    return true;
}

} // namespace sweep
