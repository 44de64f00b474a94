#include "mine_counting.hpp"

#include "padded_board.hpp"

namespace sweep {

int count_mines(const Board& mines, int x, int y) {
    return mines[x - 1][y] + mines[x - 1][y - 1] + mines[x][y - 1] + mines[x + 1][y - 1] +
           mines[x + 1][y] + mines[x + 1][y + 1] + mines[x][y + 1] + mines[x - 1][y + 1];
}

int open_cell(const Board& mines, Board& shown, int x, int y) {
    if (is_playable(shown, x, y) && shown[x][y] == '*') {
        int n = count_mines(mines, x, y);
        shown[x][y] = static_cast<char>(n + '0');
        return 1;
    }
    return 0;
}

} // namespace sweep
