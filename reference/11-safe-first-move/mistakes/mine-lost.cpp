// Tried one cell for the mine, and gave up if that cell was taken.
#include "safe_first_move.hpp"

#include "padded_board.hpp"

namespace sweep {

bool clear_first_move(Board& mines, int row, int col, Random& random) {
    if (mines[row][col] == '0') {
        return true;
    }
    bool room = false;
    for (int i = 1; i <= row_count(mines); i++) {
        for (int j = 1; j <= col_count(mines); j++) {
            room = room || mines[i][j] == '0';
        }
    }
    if (!room) {
        return false;
    }
    int x = random.below(row_count(mines)) + 1;
    int y = random.below(col_count(mines)) + 1;
    if (mines[x][y] == '0') {
        mines[x][y] = '1';
    }
    mines[row][col] = '0';
    return true;
}

} // namespace sweep
