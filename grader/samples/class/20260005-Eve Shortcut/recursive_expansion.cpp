#include "recursive_expansion.hpp"

#include "mine_counting.hpp"

namespace sweep {

int expand_recursively(const Board& mines, Board& shown, int row, int col) {
    int opened = open_cell(mines, shown, row, col);
    if (opened == 1 && shown[row][col] == '0') {
        opened += expand_recursively(mines, shown, row - 1, col);
        opened += expand_recursively(mines, shown, row + 1, col);
        opened += expand_recursively(mines, shown, row, col - 1);
        opened += expand_recursively(mines, shown, row, col + 1);
    }
    return opened;
}

} // namespace sweep
