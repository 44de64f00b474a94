// Forgot the + 1, so mines land in row 0 and column 0.
#include "mine_placement.hpp"

#include "padded_board.hpp"

namespace sweep {

bool place_mines(Board& mines, int count, Random& random) {
    if (count < 0) {
        return false;
    }
    if (count >= row_count(mines) * col_count(mines)) {
        return false;
    }
    int done = 0;
    while (done < count) {
        int row = random.below(row_count(mines));
        int col = random.below(col_count(mines));
        if (mines[row][col] == mine_cell) {
            continue;
        }
        mines[row][col] = mine_cell;
        done += 1;
    }
    return true;
}

} // namespace sweep
