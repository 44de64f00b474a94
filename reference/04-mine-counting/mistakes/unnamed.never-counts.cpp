// Wrote open_cell, but count_mines is always 0.
#include "mine_counting.hpp"

#include "padded_board.hpp"

namespace sweep {

int count_mines(const Board&, int, int) {
    return 0;
}

int open_cell(const Board& mines, Board& shown, int row, int col) {
    // The range comes first: a cell that is off the board must not be read.
    if (!is_playable(shown, row, col) || shown[row][col] != hidden_cell) {
        return 0;
    }
    shown[row][col] = static_cast<char>('0' + count_mines(mines, row, col));
    return 1;
}

} // namespace sweep
