// Stage 03. The rules are in mine_placement.hpp.
#include "mine_placement.hpp"

#include "padded_board.hpp"

namespace sweep {

bool place_mines(Board& mines, int count, Random& random) {
    // TODO: refuse an impossible count. Then pick cells with random.below until enough
    // mines are down. What should happen when you pick the same cell twice?
    not_written_yet(mines, count, random);
}

} // namespace sweep
