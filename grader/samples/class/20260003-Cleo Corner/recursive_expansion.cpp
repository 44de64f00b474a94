#include "recursive_expansion.hpp"

#include "mine_counting.hpp"

namespace sweep {

int open_neighbours(const Board& mines, Board& shown, int row, int col) {
    int opened = 0;
    for (int dc = 1; dc >= -1; --dc) {
        for (int dr = 1; dr >= -1; --dr) {
            opened += expand_recursively(mines, shown, row + dr, col + dc);
        }
    }
    return opened;
}

int expand_recursively(const Board& mines, Board& shown, int row, int col) {
    if (open_cell(mines, shown, row, col) == 0) {
        return 0;
    }
    return shown[row][col] == '0' ? 1 + open_neighbours(mines, shown, row, col) : 1;
}

} // namespace sweep
