// Stage 03: placing the mines. This file is given: write your code in mine_placement.cpp.
//
// A game has two boards. The player never sees the one called `mines`, where a cell is
// mine_cell ('1') or safe_cell ('0').
#pragma once

#include "board.hpp"
#include "random.hpp"

namespace sweep {

// Puts exactly `count` mines on a board that has none yet, and returns true.
//
//   - Mines go on playable cells only, never on the border.
//   - Every layout must be equally likely.
//   - Take all random numbers from `random`: random.below(6) is one of 0 to 5.
//     Do not use rand(). The same seed must give the same layout.
//   - A game needs a safe cell. If `count` is negative, or is not less than the number
//     of playable cells, change nothing and return false.
//
// On a board of 1 x 3, a count of 2 gives 110, 101 or 011. A count of 0 is allowed;
// 3 and -1 are not.
bool place_mines(Board& mines, int count, Random& random);

} // namespace sweep
