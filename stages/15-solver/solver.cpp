// Stage 15. The rules are in solver.hpp.
#include "solver.hpp"

#include "padded_board.hpp"

#include <vector>

namespace sweep {

Deductions deduce(const Board& shown) {
    // TODO: begin with what one number proves, and run the checks. Then go on to pairs.
    // Small helper functions, written above this one, will keep it manageable.
    not_written_yet(shown);
}

} // namespace sweep
