// Calls open_cell on the neighbours where it should call itself, so only one ring opens.
#include "recursive_expansion.hpp"

#include "mine_counting.hpp"

namespace sweep {

int expand_recursively(const Board& mines, Board& shown, int row, int col) {
    int total = open_cell(mines, shown, row, col);
    if (total == 0 || shown[row][col] != '0') {
        return total;
    }
    for (int r = row - 1; r <= row + 1; ++r) {
        for (int c = col - 1; c <= col + 1; ++c) {
            total += open_cell(mines, shown, r, c);
        }
    }
    return total;
}

} // namespace sweep
