// Stage 08. The rules are in recursive_expansion.hpp.
#include "recursive_expansion.hpp"

#include "mine_counting.hpp"
#include "padded_board.hpp"

namespace sweep {

int expand_recursively(const Board& mines, Board& shown, int row, int col) {
    // TODO: open this cell, and let this same function take care of the neighbours.
    // Begin with the stops: there are three reasons not to go on from a cell.
    not_written_yet(mines, shown, row, col);
}

} // namespace sweep
