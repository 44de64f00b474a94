// Wrote the count of the cell that it came from into the neighbour that it opened.
#include "recursive_expansion.hpp"

#include "mine_counting.hpp"
#include "padded_board.hpp"

namespace sweep {

int expand_recursively(const Board& mines, Board& shown, int x, int y) {
    int opened = open_cell(mines, shown, x, y);
    if (opened == 0 || shown[x][y] != '0') {
        return opened;
    }
    for (int i = x - 1; i <= x + 1; i++) {
        for (int j = y - 1; j <= y + 1; j++) {
            if (!is_playable(shown, i, j) || shown[i][j] != '*') {
                continue;
            }
            if (count_mines(mines, i, j) == 0) {
                opened += expand_recursively(mines, shown, i, j);
            } else {
                shown[i][j] = static_cast<char>(count_mines(mines, x, y) + '0');
                opened++;
            }
        }
    }
    return opened;
}

} // namespace sweep
