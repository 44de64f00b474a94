// Stage 12: placing by shuffle. This file is given: write your code in shuffle_placement.cpp.
//
// Stage 03 draws again whenever it hits a mine. On a crowded board nearly every draw is
// wasted, and nobody can say how many it will take. Dealing cards has no such trouble:
// a card that has been dealt is no longer in the pack.
//
// The Fisher-Yates shuffle works that way. It fills the places of a list one by one, and
// for each place picks at random among the items that have no place yet.
#pragma once

#include "board.hpp"
#include "random.hpp"

namespace sweep {

// Does what place_mines does: puts exactly `count` mines on playable cells of a board
// that has none yet, and returns true.
//
//   - Every layout must be equally likely. A shuffle that is almost right is biased, and
//     the checks deal enough boards to see that.
//   - Take all random numbers from `random`.
//   - If `count` is negative, or is not less than the number of playable cells, change
//     nothing and return false.
//   - New here: call random.below at most once per playable cell, whatever the count.
//
// On a board of 1 x 3, a count of 2 gives 110, 101 or 011, each a third of the time, and
// takes at most 3 draws.
bool shuffle_mines(Board& mines, int count, Random& random);

} // namespace sweep
