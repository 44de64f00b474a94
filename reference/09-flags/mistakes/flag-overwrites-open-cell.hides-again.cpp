// Takes every cell that is not hidden for a flag, and so hides an open one again.
#include "flags.hpp"

#include "padded_board.hpp"

namespace sweep {

bool toggle_flag(Board& shown, int x, int y) {
    if (is_playable(shown, x, y)) {
        shown[x][y] = shown[x][y] == '*' ? 'F' : '*';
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
