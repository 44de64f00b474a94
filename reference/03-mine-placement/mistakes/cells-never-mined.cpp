// Took below(n) to include n and subtracted 1, so the last cell never gets a mine.
#include "mine_placement.hpp"

#include "padded_board.hpp"

namespace sweep {

bool place_mines(Board& mines, int count, Random& random) {
    const int cols = col_count(mines);
    const int cells = row_count(mines) * cols;
    if (count < 0 || count > cells - 1) {
        return false;
    }
    for (int placed = 0; placed < count;) {
        const int n = random.below(cells - 1);
        char& cell = mines[n / cols + 1][n % cols + 1];
        if (cell == safe_cell) {
            cell = mine_cell;
            ++placed;
        }
    }
    return true;
}

} // namespace sweep
