// Took hold of the cell first, and tested the range afterwards.
#include "flags.hpp"

#include "padded_board.hpp"

namespace sweep {

bool toggle_flag(Board& shown, int row, int col) {
    char& cell = shown[row][col];
    if (!is_playable(shown, row, col) || (cell != hidden_cell && cell != flagged_cell)) {
        return false;
    }
    cell = cell == hidden_cell ? flagged_cell : hidden_cell;
    return true;
}

int count_flags(const Board& shown) {
    int n = 0;
    for (int i = 1; i <= row_count(shown); i++) {
        for (int j = 1; j <= col_count(shown); j++) {
            if (shown[i][j] == flagged_cell) {
                n++;
            }
        }
    }
    return n;
}

} // namespace sweep
