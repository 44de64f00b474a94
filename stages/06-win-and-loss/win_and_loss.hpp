// Stage 06: winning and losing. This file is given: write your code in win_and_loss.cpp.
//
// The player loses by opening a mine, and wins when every safe cell is open. There are
// two ways to see a win, and you write both: look at the whole board, or keep a count.
#pragma once

#include "board.hpp"

namespace sweep {

struct Game {
    Board mines;
    Board shown;
    int safe_left; // how many safe cells are not open yet
};

// An Opener is any function that is called like open_cell and returns how many cells it
// opened. Those of later stages can open many cells in one move.
using Opener = int (*)(const Board& mines, Board& shown, int row, int col);

// Write these values with their type's name in front: Outcome::won.
enum class Outcome { refused, playing, won, lost };

// Looks at the boards, and returns whether every safe, playable cell is open, that is,
// shows '0' to '8'. A flagged cell is not open. Mines need no flags, and the border
// does not count.
//
//     mines 1 0 0     shown * 1 0 and F 1 0 are won; * 1 * and * 1 F are not
bool has_won(const Board& mines, const Board& shown);

// Plays one move on (row, col). The two numbers may be anything. Returns
//
//     refused   if the cell is off the board, already open or flagged (even a flagged
//               mine). Nothing changes.
//     lost      otherwise, if the cell holds a mine. Nothing changes, and `open` is
//               not called.
//
// Any other cell is opened by calling `open`, and game.safe_left goes down by the number
// of cells that it opened. Then it returns
//
//     won       if no safe cell is left
//     playing   if some are
Outcome take_turn(Game& game, int row, int col, Opener open);

} // namespace sweep
