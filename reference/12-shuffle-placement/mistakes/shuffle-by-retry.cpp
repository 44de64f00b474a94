// Draws again on a collision, which is the method of stage 03.
#include "shuffle_placement.hpp"

#include "padded_board.hpp"

namespace sweep {

bool shuffle_mines(Board& mines, int count, Random& random) {
    int cols = col_count(mines);
    int total = cols * row_count(mines);
    if (count >= total || count < 0) {
        return false;
    }
    while (count > 0) {
        int k = random.below(total);
        if (mines[k / cols + 1][k % cols + 1] == safe_cell) {
            mines[k / cols + 1][k % cols + 1] = mine_cell;
            count--;
        }
    }
    return true;
}

} // namespace sweep
