// Used the coordinates as they were given.
#include "flags.hpp"

#include "padded_board.hpp"

namespace sweep {

bool toggle_flag(Board& shown, int row, int col) {
    switch (shown[row][col]) {
    case '*':
        shown[row][col] = 'F';
        return true;
    case 'F':
        shown[row][col] = '*';
        return true;
    default:
        return false;
    }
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
