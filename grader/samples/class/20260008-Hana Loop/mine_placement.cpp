#include "mine_placement.hpp"

#include "padded_board.hpp"

namespace sweep {

bool place_mines(Board& mines, int count, Random& random) {
    int sum = 0;
    while (sum < count) {
        int a = random.below(row_count(mines)) + 1;
        int b = random.below(col_count(mines)) + 1;
        if (mines[a][b] == safe_cell) {
            mines[a][b] = mine_cell;
            sum++;
        }
    }
    return true;
}

} // namespace sweep
