// Stage 07: the game loop. This file is given: write your code in game_loop.cpp.
//
// Here your functions become a game. Read table.hpp first: the Table holds the boards,
// and your part is to talk with the player. Read from `in` and write to `out`, never
// std::cin or std::cout. The wording of every message is yours, in any language.
#pragma once

#include "table.hpp"

#include <istream>
#include <ostream>

namespace sweep {

// Plays the game that has been dealt, until it is won or lost.
//
// Show the board with table.show_board. Then, while table.outcome() is playing:
//
//   1. Ask for a move and read a whole line. If the input has ended, return at once.
//   2. Offer the line to table.try_command. If it was a command, show the board again
//      and start over. A command can end the game.
//   3. If parse_position refuses the line, say so and start over.
//   4. If table.check_move refuses the cell, say why and start over.
//   5. Play the move with table.take_turn, and show the board again. After a move that
//      ends the game you need not, as table.show_mines draws it too.
//
// When the game is won or lost, say which, and call table.show_mines. Never call it
// earlier, nor when the input ends in the middle of a game.
//
// That makes six messages, and each must differ from the others: a bad line, a cell off
// the board, a cell already open, a flagged cell, a mine, and a win. Print only the one
// that applies. For example:
//
//     Your move (row col): x
//     Type two numbers, such as 3 4.
//     Your move (row col): 99 1
//     That cell is off the board.
void play_round(std::istream& in, std::ostream& out, Table& table);

// Prints a menu and reads a whole line, again and again:
//
//     1                deals a new game with table.deal, and plays it with play_round
//     0                returns
//     anything else    gets a message, and then the menu again
//
// Blanks around the choice (spaces, tabs, a carriage return) do not matter. If the input
// has ended, return.
void run_menu(std::istream& in, std::ostream& out, Table& table);

} // namespace sweep
