// Compared the row with the number of columns, and the column with the number of rows.
#include "recursive_expansion.hpp"

#include "mine_counting.hpp"
#include "padded_board.hpp"

namespace sweep {

int expand_recursively(const Board& mines, Board& shown, int x, int y) {
    if (x < 1 || x > col_count(shown) || y < 1 || y > row_count(shown)) {
        return 0;
    }
    if (open_cell(mines, shown, x, y) == 0) {
        return 0;
    }
    int n = 1;
    if (shown[x][y] == '0') {
        for (int i = x - 1; i <= x + 1; i++) {
            for (int j = y - 1; j <= y + 1; j++) {
                n += expand_recursively(mines, shown, i, j);
            }
        }
    }
    return n;
}

} // namespace sweep
