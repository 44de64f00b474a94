// Stage 11. The rules are in safe_first_move.hpp.
#include "safe_first_move.hpp"

#include "move_validation.hpp" // for Position
#include "padded_board.hpp"

#include <vector>

namespace sweep {

bool clear_first_move(Board& mines, int row, int col, Random& random) {
    // TODO: if the cell holds a mine, find that mine a new home. Make sure that your
    // search ends even when there is none.
    not_written_yet(mines, row, col, random);
}

} // namespace sweep
