#include "mine_placement.hpp"

#include "padded_board.hpp"

#include <cstdlib>

namespace sweep {

bool place_mines(Board& mines, int count, Random&) {
    int row = row_count(mines);
    int col = col_count(mines);
    if (count < 0 || count >= row * col) {
        return false;
    }
    while (count) {
        int x = rand() % row + 1;
        int y = rand() % col + 1;
        if (mines[x][y] == '0') {
            mines[x][y] = '1';
            count--;
        }
    }
    return true;
}

} // namespace sweep
