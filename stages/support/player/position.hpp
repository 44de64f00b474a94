// A moment in a round whose mines are known, and the board that the program shows then.
#pragma once

#include "player/player.hpp"

namespace sweep::player {

struct Position {
    Player& player;
    const Deal& deal;
    const Run& run;    // just after a line was typed
    const Grid& shown; // before that line
};

// The player's board in the latest reply, which may hold the mines as well. It is the one
// that hides most, of those on which this cell is open, as it was last drawn.
std::optional<Grid> board_in_view(const Position& now, std::optional<Cell> open = {});

// The same after a safe move. Cells that are never drawn are taken to open as the drawn ones do.
std::optional<Grid> board_after_move(const Position& now, Cell move);

} // namespace sweep::player
