#include "mine_placement.hpp"

#include "padded_board.hpp"

#include <iostream>

using namespace std;

namespace sweep {

bool place_mines(Board& mines, int count, Random& random) {
    if (count < 0 || count > row_count(mines) * col_count(mines) - 1) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        int x = random.below(col_count(mines)) + 1;
        int y = random.below(row_count(mines)) + 1;
        if (mines[y][x] == '1') {
            cerr << "again\n";
            i--;
        }
        mines[y][x] = '1';
    }
    return true;
}

} // namespace sweep
