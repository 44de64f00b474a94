#include "mine_placement.hpp"

#include "padded_board.hpp"

namespace sweep {

bool place_mines(Board& mines, int count, Random& random) {
    if (count < 0 || count >= row_count(mines) * col_count(mines)) {
        return false;
    }
    for (int i = 0; i < count; ++i) {
        int row = 0;
        int col = 0;
        do {
            row = random.below(mines.height());
            col = random.below(mines.width());
        } while (!is_playable(mines, row, col) || mines[row][col] == mine_cell);
        mines[row][col] = mine_cell;
    }
    return true;
}

} // namespace sweep
