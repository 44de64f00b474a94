// Counted each neighbour itself, on top of what the call for it returns.
#include "recursive_expansion.hpp"

#include "mine_counting.hpp"
#include "padded_board.hpp"

namespace sweep {

int expand_recursively(const Board& mines, Board& shown, int row, int col) {
    if (!open_cell(mines, shown, row, col)) {
        return 0;
    }
    int count = 1;
    if (shown[row][col] == '0') {
        for (int i = -1; i <= 1; i++) {
            for (int j = -1; j <= 1; j++) {
                if (is_playable(shown, row + i, col + j) && shown[row + i][col + j] == '*') {
                    count++;
                    count += expand_recursively(mines, shown, row + i, col + j);
                }
            }
        }
    }
    return count;
}

} // namespace sweep
