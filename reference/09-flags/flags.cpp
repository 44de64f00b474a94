#include "flags.hpp"

#include "padded_board.hpp"

namespace sweep {

bool toggle_flag(Board& shown, int row, int col) {
    if (!is_playable(shown, row, col)) {
        return false;
    }
    if (shown[row][col] == hidden_cell) {
        shown[row][col] = flagged_cell;
        return true;
    }
    if (shown[row][col] == flagged_cell) {
        shown[row][col] = hidden_cell;
        return true;
    }
    return false; // the cell is open, and its count must stay
}

int count_flags(const Board& shown) {
    int flags = 0;
    for (int row = 1; row <= row_count(shown); ++row) {
        for (int col = 1; col <= col_count(shown); ++col) {
            if (shown[row][col] == flagged_cell) {
                ++flags;
            }
        }
    }
    return flags;
}

} // namespace sweep
