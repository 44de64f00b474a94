// Added up eight characters, and took away nine zeros.
#include "mine_counting.hpp"

#include "padded_board.hpp"

namespace sweep {

int count_mines(const Board& mines, int row, int col) {
    const int above = mines[row - 1][col - 1] + mines[row - 1][col] + mines[row - 1][col + 1];
    const int beside = mines[row][col - 1] + mines[row][col + 1];
    const int below = mines[row + 1][col - 1] + mines[row + 1][col] + mines[row + 1][col + 1];
    return above + beside + below - 9 * '0';
}

int open_cell(const Board& mines, Board& shown, int row, int col) {
    if (!is_playable(shown, row, col) || shown[row][col] != hidden_cell) {
        return 0;
    }
    shown[row][col] = static_cast<char>('0' + count_mines(mines, row, col));
    return 1;
}

} // namespace sweep
