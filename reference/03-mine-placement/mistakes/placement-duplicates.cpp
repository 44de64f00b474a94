// Drew exactly count times, so a cell drawn twice uses up a mine.
#include "mine_placement.hpp"

#include "padded_board.hpp"

namespace sweep {

bool place_mines(Board& mines, int count, Random& random) {
    if (count < 0 || count >= row_count(mines) * col_count(mines)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        int r = 1 + random.below(row_count(mines));
        int c = 1 + random.below(col_count(mines));
        mines[r][c] = mine_cell;
    }
    return true;
}

} // namespace sweep
