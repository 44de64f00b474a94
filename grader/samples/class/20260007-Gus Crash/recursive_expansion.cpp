#include "recursive_expansion.hpp"

#include "mine_counting.hpp"
#include "padded_board.hpp"

namespace sweep {

int expand_recursively(const Board& mines, Board& shown, int row, int col) {
    if (!is_playable(shown, row, col) || shown[row][col] != hidden_cell) {
        return 0;
    }
    int opened = 0;
    if (count_mines(mines, row, col) == 0) {
        for (int dr = -1; dr <= 1; dr++) {
            for (int dc = -1; dc <= 1; dc++) {
                if (dr != 0 || dc != 0) {
                    opened += expand_recursively(mines, shown, row + dr, col + dc);
                }
            }
        }
    }
    return opened + open_cell(mines, shown, row, col);
}

} // namespace sweep
