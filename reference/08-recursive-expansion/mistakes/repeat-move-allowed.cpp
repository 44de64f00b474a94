// Checked that each neighbour is hidden, but not whether the chosen cell is open already.
#include "recursive_expansion.hpp"

#include "mine_counting.hpp"
#include "padded_board.hpp"

namespace sweep {

int expand_recursively(const Board& mines, Board& shown, int row, int col) {
    if (!is_playable(shown, row, col) || shown[row][col] == flagged_cell) {
        return 0;
    }
    const int around = count_mines(mines, row, col);
    shown[row][col] = static_cast<char>('0' + around);
    int total = 1;
    if (around == 0) {
        for (int r = row - 1; r <= row + 1; ++r) {
            for (int c = col - 1; c <= col + 1; ++c) {
                if (shown[r][c] == hidden_cell) {
                    total += expand_recursively(mines, shown, r, c);
                }
            }
        }
    }
    return total;
}

} // namespace sweep
