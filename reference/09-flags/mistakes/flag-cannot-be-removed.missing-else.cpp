// Two ifs with no else: the second puts back the flag that the first took off.
#include "flags.hpp"

#include "padded_board.hpp"

namespace sweep {

bool toggle_flag(Board& shown, int r, int c) {
    if (!is_playable(shown, r, c)) {
        return false;
    }
    if (shown[r][c] == 'F') {
        shown[r][c] = '*';
    }
    if (shown[r][c] == '*') {
        shown[r][c] = 'F';
        return true;
    }
    return false;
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
