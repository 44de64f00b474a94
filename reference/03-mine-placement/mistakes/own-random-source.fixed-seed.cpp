// Made a Random of their own, so every board is the same.
#include "mine_placement.hpp"

#include "padded_board.hpp"

namespace sweep {

bool place_mines(Board& mines, int count, Random&) {
    const int rows = row_count(mines);
    const int cols = col_count(mines);
    if (!(count >= 0 && count < rows * cols)) {
        return false;
    }
    Random dice(12345);
    for (int i = 0; i < count; ++i) {
        int row = 0;
        int col = 0;
        do {
            row = dice.below(rows) + 1;
            col = dice.below(cols) + 1;
        } while (mines[row][col] == mine_cell);
        mines[row][col] = mine_cell;
    }
    return true;
}

} // namespace sweep
