// Keeps no list: the n-th safe cell replaces the choice so far with a chance of 1 in n.
#include "safe_first_move.hpp"

#include "padded_board.hpp"

namespace sweep {

struct Cell {
    short col;
    short row;
};

bool clear_first_move(Board& mines, int row, int col, Random& random) {
    if (mines[row][col] == safe_cell) {
        return true;
    }
    Cell home{0, 0};
    int seen = 0;
    for (short r = 1; r <= row_count(mines); ++r) {
        for (short c = 1; c <= col_count(mines); ++c) {
            if (mines[r][c] == safe_cell) {
                ++seen;
                if (random.below(seen) == 0) {
                    home = Cell{c, r};
                }
            }
        }
    }
    if (seen > 0) {
        mines[row][col] = safe_cell;
        mines[home.row][home.col] = mine_cell;
    }
    return seen > 0;
}

} // namespace sweep
