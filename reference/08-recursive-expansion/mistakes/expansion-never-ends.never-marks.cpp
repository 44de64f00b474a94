// Writes the digit only for numbers, so a zero stays hidden and is visited again.
#include "recursive_expansion.hpp"

#include "mine_counting.hpp"
#include "padded_board.hpp"

namespace sweep {

int expand_recursively(const Board& mines, Board& shown, int row, int col) {
    if (!is_playable(shown, row, col) || shown[row][col] != '*') {
        return 0;
    }
    int n = count_mines(mines, row, col);
    if (n > 0) {
        shown[row][col] = static_cast<char>(n + '0');
        return 1;
    }
    int sum = 1;
    for (int i = row - 1; i <= row + 1; i++) {
        for (int j = col - 1; j <= col + 1; j++) {
            if (i != row || j != col) {
                sum += expand_recursively(mines, shown, i, j);
            }
        }
    }
    return sum;
}

} // namespace sweep
