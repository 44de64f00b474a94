// Drew both coordinates from a range that is one too small.
#include "mine_placement.hpp"

#include "padded_board.hpp"

namespace sweep {

bool place_mines(Board& mines, int count, Random& random) {
    int n = row_count(mines);
    int m = col_count(mines);
    if (count < 0 || count >= n * m) {
        return false;
    }
    while (count > 0) {
        int i = random.below(n - 1) + 1;
        int j = random.below(m - 1) + 1;
        if (mines[i][j] == '0') {
            mines[i][j] = '1';
            count = count - 1;
        }
    }
    return true;
}

} // namespace sweep
