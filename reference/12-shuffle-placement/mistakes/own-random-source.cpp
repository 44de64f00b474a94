// Shuffled with rand(), and ignored random.
#include "shuffle_placement.hpp"

#include "padded_board.hpp"

#include <cstdlib>

namespace sweep {

bool shuffle_mines(Board& mines, int count, Random&) {
    int cols = col_count(mines);
    int total = row_count(mines) * cols;
    if (count < 0 || count >= total) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        mines[i / cols + 1][i % cols + 1] = '1';
    }
    for (int i = total - 1; i > 0; i--) {
        int j = rand() % (i + 1);
        char tmp = mines[i / cols + 1][i % cols + 1];
        mines[i / cols + 1][i % cols + 1] = mines[j / cols + 1][j % cols + 1];
        mines[j / cols + 1][j % cols + 1] = tmp;
    }
    return true;
}

} // namespace sweep
