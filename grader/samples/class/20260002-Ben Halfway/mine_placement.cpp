#include "mine_placement.hpp"

#include "padded_board.hpp"

namespace sweep {

bool place_mines(Board& mines, int count, Random& random) {
    const int cols = col_count(mines);
    const int cells = row_count(mines) * cols;
    if (count < 0 || count >= cells) {
        return false;
    }
    while (count > 0) {
        const int index = random.below(cells);
        char& cell = mines[index / cols + 1][index % cols + 1];
        if (cell != mine_cell) {
            cell = mine_cell;
            --count;
        }
    }
    return true;
}

} // namespace sweep
