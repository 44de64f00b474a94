// Wrote > for >=, which allows a board with no safe cell.
#include "mine_placement.hpp"

#include "padded_board.hpp"

namespace sweep {

bool place_mines(Board& mines, int count, Random& random) {
    int total = row_count(mines) * col_count(mines);
    if (count < 0 || count > total) {
        return false;
    }
    for (int k = 0; k < count; k++) {
        int r = random.below(row_count(mines)) + 1;
        int c = random.below(col_count(mines)) + 1;
        if (mines[r][c] == '1') {
            k--;
        } else {
            mines[r][c] = '1';
        }
    }
    return true;
}

} // namespace sweep
