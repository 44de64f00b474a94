// Dropped what the recursive calls return.
#include "recursive_expansion.hpp"

#include "mine_counting.hpp"

namespace sweep {

int expand_recursively(const Board& mines, Board& shown, int row, int col) {
    const int opened = open_cell(mines, shown, row, col);
    if (opened > 0 && shown[row][col] == '0') {
        for (int r = row - 1; r <= row + 1; ++r) {
            for (int c = col - 1; c <= col + 1; ++c) {
                expand_recursively(mines, shown, r, c);
            }
        }
    }
    return opened;
}

} // namespace sweep
