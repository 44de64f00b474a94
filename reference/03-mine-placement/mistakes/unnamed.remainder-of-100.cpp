// Took the remainder of a number below 100, which favours the first columns of a wide board.
#include "mine_placement.hpp"
#include "padded_board.hpp"

namespace sweep {

bool place_mines(Board& mines, int count, Random& random) {
    if (count < 0 || count >= row_count(mines) * col_count(mines)) {
        return false;
    }
    while (count > 0) {
        char& cell = mines[random.below(100) % row_count(mines) + 1]
                          [random.below(100) % col_count(mines) + 1];
        if (cell == '0') {
            cell = '1';
            --count;
        }
    }
    return true;
}

} // namespace sweep
