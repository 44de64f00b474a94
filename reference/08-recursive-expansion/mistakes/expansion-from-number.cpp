// Spreads from the chosen cell without asking whether it shows 0.
#include "recursive_expansion.hpp"

#include "mine_counting.hpp"

namespace sweep {

int spread(const Board& mines, Board& shown, int row, int col) {
    int opened = 0;
    for (int r = row - 1; r <= row + 1; r++) {
        for (int c = col - 1; c <= col + 1; c++) {
            if (mines[r][c] == safe_cell && open_cell(mines, shown, r, c) == 1) {
                opened++;
                if (shown[r][c] == '0') {
                    opened += spread(mines, shown, r, c);
                }
            }
        }
    }
    return opened;
}

int expand_recursively(const Board& mines, Board& shown, int row, int col) {
    if (open_cell(mines, shown, row, col) == 0) {
        return 0;
    }
    return 1 + spread(mines, shown, row, col);
}

} // namespace sweep
