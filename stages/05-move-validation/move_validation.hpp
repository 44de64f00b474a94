// Stage 05: checking a move. This file is given: write your code in move_validation.cpp.
//
// A player can type anything. Before the game acts on a line, it asks two questions:
// is this a row and a column at all, and may that cell be opened?
#pragma once

#include "board.hpp"

#include <optional>
#include <string>

namespace sweep {

struct Position {
    int row;
    int col;
};

// Reads a line that holds exactly two whole numbers: the row, then the column. Each may
// have a minus sign, and must fit in an int. Spaces, tabs, a carriage return ('\r') and
// commas all count as blanks, which may stand before, between and after the numbers.
//
// A std::optional holds either a value or nothing. Write `return Position{row, col};`
// for a good line and `return std::nullopt;` for any other.
//
//     good:  "3 4"   " 3,4 "   "-1 99"  (whether it is on the board is the next question)
//     bad:   ""   "3"   "a b"   "3 4 5"   "3 4x"   "3.5 4"   "99999999999 4"
//
// Any method is welcome: a stream, a loop over the characters, or sscanf on line.c_str().
std::optional<Position> parse_position(const std::string& line);

// Write these values with their type's name in front: MoveCheck::ok.
enum class MoveCheck { ok, off_board, already_open, flagged };

// Says whether the player may open (row, col). The two numbers may be anything.
//
//     off_board      it is not a playable cell
//     flagged        it holds flagged_cell ('F'): the player suspects a mine there, and
//                    the flag protects the cell from being opened by accident
//     already_open   it shows a count, '0' to '8'
//     ok             it holds hidden_cell ('*')
MoveCheck check_move(const Board& shown, int row, int col);

} // namespace sweep
