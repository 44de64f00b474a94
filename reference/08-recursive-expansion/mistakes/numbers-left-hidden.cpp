// Goes on only to neighbours that are zeros, so the numbers round the area stay hidden.
#include "recursive_expansion.hpp"

#include "mine_counting.hpp"
#include "padded_board.hpp"

namespace sweep {

int expand_recursively(const Board& mines, Board& shown, int row, int col) {
    if (open_cell(mines, shown, row, col) == 0) {
        return 0;
    }
    int cells = 1;
    if (shown[row][col] == '0') {
        for (int i = row - 1; i <= row + 1; i++) {
            for (int j = col - 1; j <= col + 1; j++) {
                if (is_playable(mines, i, j) && count_mines(mines, i, j) == 0) {
                    cells += expand_recursively(mines, shown, i, j);
                }
            }
        }
    }
    return cells;
}

} // namespace sweep
