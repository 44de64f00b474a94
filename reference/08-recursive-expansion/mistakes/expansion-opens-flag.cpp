// Stops only at digits, and so treats a flag as hidden.
#include "recursive_expansion.hpp"

#include "mine_counting.hpp"
#include "padded_board.hpp"

namespace sweep {

int expand_recursively(const Board& mines, Board& shown, int row, int col) {
    if (!is_playable(shown, row, col)) {
        return 0;
    }
    char& cell = shown[row][col];
    if (cell >= '0' && cell <= '8') {
        return 0;
    }
    cell = static_cast<char>('0' + count_mines(mines, row, col));
    int opened = 1;
    if (cell == '0') {
        for (int r = row - 1; r <= row + 1; r++) {
            for (int c = col - 1; c <= col + 1; c++) {
                opened += expand_recursively(mines, shown, r, c);
            }
        }
    }
    return opened;
}

} // namespace sweep
