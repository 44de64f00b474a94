// The table at which the game is played. This file is given: read it, but do not edit it.
#pragma once

#include "move_validation.hpp"
#include "win_and_loss.hpp"

#include <ostream>
#include <string>

namespace sweep {

// A Table holds the current Game and works it with the functions that you wrote in the
// other stages. Call it like this: table.deal(). As you pass later stages it learns
// more (flags, levels, a timer), and your loop gains all that with no change.
//
// "virtual" and "= 0" let the checks seat your loop at a table of their own.
class Table {
public:
    virtual ~Table() = default;

    // Starts a new game, with new mines and every cell hidden.
    virtual void deal() = 0;

    // Prints the board as the player may see it.
    virtual void show_board(std::ostream& out) = 0;

    // Prints where the mines are. That gives the game away, so it is for the end.
    virtual void show_mines(std::ostream& out) = 0;

    // If the line is a command such as "f 3 4", carries it out, prints its reply and
    // returns true. For any other line it does nothing and returns false.
    virtual bool try_command(const std::string& line, std::ostream& out) = 0;

    // Your check_move and take_turn, on the current game.
    virtual MoveCheck check_move(int row, int col) = 0;
    virtual Outcome take_turn(int row, int col) = 0;

    // How the game stands: playing, won or lost. A command can end it, as a turn can.
    virtual Outcome outcome() = 0;
};

} // namespace sweep
