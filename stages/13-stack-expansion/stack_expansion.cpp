// Stage 13. The rules are in stack_expansion.hpp.
#include "stack_expansion.hpp"

#include "mine_counting.hpp"
#include "move_validation.hpp" // for Position
#include "padded_board.hpp"

#include <vector>

namespace sweep {

int expand_with_stack(const Board& mines, Board& shown, int row, int col) {
    // TODO: where stage 08 made a call, make a note of the cell and deal with it later.
    // A std::vector serves as a stack, with push_back, back, pop_back and empty.
    not_written_yet(mines, shown, row, col);
}

} // namespace sweep
