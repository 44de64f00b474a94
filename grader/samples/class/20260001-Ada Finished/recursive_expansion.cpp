#include "recursive_expansion.hpp"

#include "mine_counting.hpp"

namespace sweep {

int expand_recursively(const Board& mines, Board& shown, int row, int col) {
    int n = open_cell(mines, shown, row, col);
    if (n == 0 || shown[row][col] != '0') {
        return n;
    }
    n += expand_recursively(mines, shown, row + 1, col);
    n += expand_recursively(mines, shown, row + 1, col - 1);
    n += expand_recursively(mines, shown, row, col - 1);
    n += expand_recursively(mines, shown, row - 1, col - 1);
    n += expand_recursively(mines, shown, row - 1, col);
    n += expand_recursively(mines, shown, row - 1, col + 1);
    n += expand_recursively(mines, shown, row, col + 1);
    n += expand_recursively(mines, shown, row + 1, col + 1);
    return n;
}

} // namespace sweep
