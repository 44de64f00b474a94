// Wrote = for ==, so every cell seems free.
#include "mine_placement.hpp"

#include "padded_board.hpp"

namespace sweep {

bool place_mines(Board& mines, int count, Random& random) {
    const int rows = row_count(mines);
    const int cols = col_count(mines);
    if (count >= rows * cols || count < 0) {
        return false;
    }
    while (count) {
        int x = random.below(rows) + 1;
        int y = random.below(cols) + 1;
        bool is_free = (mines[x][y] = '0');
        if (is_free) {
            mines[x][y] = '1';
            count--;
        }
    }
    return true;
}

} // namespace sweep
