#include "mine_counting.hpp"

#include "padded_board.hpp"

namespace sweep {

int count_mines(const Board& mines, int row, int col) {
    int total = 0;
    for (int r = row - 1; r <= row + 1; r++)
        for (int c = col - 1; c <= col + 1; c++)
            total += mines[r][c] - '0';
    return total;
}

int open_cell(const Board& mines, Board& shown, int row, int col) {
    not_written_yet(mines, shown, row, col);
}

}
