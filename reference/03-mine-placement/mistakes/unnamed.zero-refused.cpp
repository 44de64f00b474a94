// Refused a count of 0, which the rules allow.
#include "mine_placement.hpp"

#include "padded_board.hpp"

namespace sweep {

bool place_mines(Board& mines, int count, Random& random) {
    const int rows = row_count(mines);
    const int cols = col_count(mines);
    if (count <= 0 || count >= rows * cols) {
        return false;
    }
    do {
        const int row = random.below(rows) + 1;
        const int col = random.below(cols) + 1;
        if (mines[row][col] == safe_cell) {
            mines[row][col] = mine_cell;
            --count;
        }
    } while (count > 0);
    return true;
}

} // namespace sweep
