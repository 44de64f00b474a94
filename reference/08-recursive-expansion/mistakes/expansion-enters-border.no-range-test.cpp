// Has no range test at all, and trusts the border to stop the expansion.
#include "recursive_expansion.hpp"

#include "mine_counting.hpp"

namespace sweep {

int expand_recursively(const Board& mines, Board& shown, int x, int y) {
    if (shown[x][y] != '*') {
        return 0;
    }
    int count = count_mines(mines, x, y);
    shown[x][y] = static_cast<char>(count + '0');
    if (count > 0) {
        return 1;
    }
    int ret = 1;
    for (int i = -1; i < 2; i++) {
        for (int j = -1; j < 2; j++) {
            ret += expand_recursively(mines, shown, x + i, y + j);
        }
    }
    return ret;
}

} // namespace sweep
