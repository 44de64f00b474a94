// Stage 09: flags. This file is given: write your code in flags.cpp.
//
// The player marks a suspected mine with a flag, by typing "f 3 4" in the game. Your
// earlier stages already refuse to open a flagged cell. A player may place any number
// of flags, on mines or not, and flags play no part in winning.
#pragma once

#include "board.hpp"

namespace sweep {

// Puts a flag on a hidden cell, or takes it off a flagged one, and returns true:
// hidden_cell ('*') becomes flagged_cell ('F'), and flagged_cell becomes hidden_cell.
//
// If (row, col) is not playable, or the cell is open, it changes nothing and returns
// false. The two numbers may be anything, such as (0, 1) or (99, 99).
//
//     shown * 1 F     toggling (1, 1) gives F 1 F; (1, 3) gives * 1 *; (1, 2) is refused
bool toggle_flag(Board& shown, int row, int col);

// Returns how many playable cells hold a flag: 2 for F 1 F.
int count_flags(const Board& shown);

} // namespace sweep
