// Once it has started from a 0, it stops only at mines and not at numbers.
#include "recursive_expansion.hpp"

#include "mine_counting.hpp"
#include "padded_board.hpp"

namespace sweep {

int flood(const Board& mines, Board& shown, int row, int col) {
    if (!is_playable(mines, row, col) || mines[row][col] == '1' || shown[row][col] != '*') {
        return 0;
    }
    int n = open_cell(mines, shown, row, col);
    for (int dr = -1; dr <= 1; ++dr) {
        for (int dc = -1; dc <= 1; ++dc) {
            n += flood(mines, shown, row + dr, col + dc);
        }
    }
    return n;
}

int expand_recursively(const Board& mines, Board& shown, int row, int col) {
    if (is_playable(mines, row, col) && count_mines(mines, row, col) == 0) {
        return flood(mines, shown, row, col);
    }
    return open_cell(mines, shown, row, col);
}

} // namespace sweep
