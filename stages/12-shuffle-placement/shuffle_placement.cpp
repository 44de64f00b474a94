// Stage 12. The rules are in shuffle_placement.hpp.
#include "shuffle_placement.hpp"

#include "move_validation.hpp" // for Position
#include "padded_board.hpp"

#include <utility>
#include <vector>

namespace sweep {

bool shuffle_mines(Board& mines, int count, Random& random) {
    // TODO: treat the playable cells as a pack of cards, and deal `count` of them.
    // std::swap(a, b) exchanges two values.
    not_written_yet(mines, count, random);
}

} // namespace sweep
