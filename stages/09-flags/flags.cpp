// Stage 09. The rules are in flags.hpp.
#include "flags.hpp"

#include "padded_board.hpp"

namespace sweep {

bool toggle_flag(Board& shown, int row, int col) {
    // TODO: a cell is off the board, hidden, flagged or open. Decide each case.
    not_written_yet(shown, row, col);
}

int count_flags(const Board& shown) {
    // TODO: go through the playable cells.
    not_written_yet(shown);
}

} // namespace sweep
