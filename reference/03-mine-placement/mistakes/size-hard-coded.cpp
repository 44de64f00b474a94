// Drew rows and columns from 1 to 9, whatever the size of the board.
#include "mine_placement.hpp"

#include "padded_board.hpp"

namespace sweep {

bool place_mines(Board& mines, int count, Random& random) {
    if (count < 0 || count >= row_count(mines) * col_count(mines)) {
        return false;
    }
    int left = count;
    while (left != 0) {
        int x = random.below(9) + 1;
        int y = random.below(9) + 1;
        if (mines[x][y] != mine_cell) {
            mines[x][y] = mine_cell;
            left--;
        }
    }
    return true;
}

} // namespace sweep
