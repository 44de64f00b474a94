// Stage 04. The rules are in mine_counting.hpp.
#include "mine_counting.hpp"

#include "padded_board.hpp"

namespace sweep {

int count_mines(const Board& mines, int row, int col) {
    // TODO: look at the eight neighbours. The border means that all eight exist.
    not_written_yet(mines, row, col);
}

int open_cell(const Board& mines, Board& shown, int row, int col) {
    // TODO: turn away a cell that cannot be opened. Otherwise show its count.
    not_written_yet(mines, shown, row, col);
}

} // namespace sweep
