// Drew the row from the number of columns, and the column from the number of rows.
#include "mine_placement.hpp"

#include "padded_board.hpp"

namespace sweep {

bool place_mines(Board& mines, int count, Random& random) {
    int w = col_count(mines);
    int h = row_count(mines);
    if (count < 0 || count >= w * h) {
        return false;
    }
    while (count > 0) {
        int x = random.below(w) + 1;
        int y = random.below(h) + 1;
        if (mines[x][y] == '0') {
            mines[x][y] = '1';
            count--;
        }
    }
    return true;
}

} // namespace sweep
