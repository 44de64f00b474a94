// Handed the whole job to place_mines.
#include "shuffle_placement.hpp"

#include "mine_placement.hpp"

namespace sweep {

bool shuffle_mines(Board& mines, int count, Random& random) {
    return place_mines(mines, count, random);
}

} // namespace sweep
