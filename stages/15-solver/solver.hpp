// Stage 15: a solver. This file is given: write your code in solver.cpp.
//
// A good player does not guess while something can still be proved. Now your program
// does the proving. It sees what the player sees, and never the mines. The game gains
// the command "hint" and the option --no-guess.
#pragma once

#include "board.hpp"
#include "move_validation.hpp" // for Position

#include <vector>

namespace sweep {

// What a solver is sure of. Add a cell like this: found.safe.push_back(Position{2, 3});
struct Deductions {
    std::vector<Position> safe;
    std::vector<Position> mines;
};

// Returns the covered cells that are certainly safe, and those that are certainly mines.
// A covered cell is a playable one that is hidden or flagged. The order does not matter,
// and a cell may be listed twice.
//
// "Certainly" means in every layout of mines that fits the numbers. One claim that is
// only likely fails a check. You are not told how many mines there are. A flag proves
// nothing, as the player may be wrong: treat it as a hidden cell. The numbers are always
// true. The border of `shown` is all hidden_cell, but it never holds a mine.
//
// Find at least the following, which earn points in this order. In the examples, S is
// for safe and M for a mine.
//
//   1. What one number proves. What you have proved may help with another number, so
//      go on until nothing new turns up.
//
//          shown 0 * *       gives 0 S *
//          shown 1 * 1 *     gives 1 M 1 S
//
//   2. What two numbers prove together, when they touch some of the same covered cells.
//      This too may help with other numbers.
//
//          shown * * *       gives * * S
//                1 1 *             1 1 S
//
// You may find more, as long as it is certain. On the checks' boards at most 12 covered
// cells touch a number, so even trying every layout passes. In a real game there can be
// over 100 of them, and that would take for ever.
Deductions deduce(const Board& shown);

} // namespace sweep
