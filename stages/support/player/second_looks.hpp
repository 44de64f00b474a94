// Before a reply is called a fault, the game is played again to see whether something else
// explains it.
#pragma once

#include "player/position.hpp"

namespace sweep::player {

// What looks like the end of the round may be a question in the middle of it.
bool goes_on_after_an_answer(const Position& now, Cell next_move);

// The program may be asking whether to show them, or the player may have said no for another
// question's sake.
bool shows_mines_on_request(const Position& now, Cell hit);

// A program may spare the first mine, or give several lives.
bool ends_at_later_mine(const Position& now, Cell first);

// A win may lead straight on to a new board, which may show only after a further move.
bool begins_next_level(const Position& now, Cell last_move);

// Trouble at the last move is the win's, if the same move does no harm earlier in the round.
bool only_the_win_is_in_trouble(const Position& now, Cell last_move);

bool takes_another_move(const Position& now, Cell last_move);

// After a refusal: whether one number is now a whole move. The program kept the good number of the
// refused one, and asks again for the other alone.
bool keeps_half_a_move(const Position& now);

} // namespace sweep::player
