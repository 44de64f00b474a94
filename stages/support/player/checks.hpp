// The games that the player plays on purpose.
#pragma once

#include "player/examination.hpp"

namespace sweep::player {

// Makes all of the checks below. The findings come in the order in which to fix them.
Result check_program(Player& player);

// Each has a file of its own, and needs what those before it have found.
void check_start(Examination& exam); // the menu, the first board and the first move
void check_deals(Examination& exam); // learns the first deals, if any can be
void check_whole_rounds(Examination& exam);
void check_areas(Examination& exam);
void check_bad_moves(Examination& exam, const Deal& deal); // whose mines may be unknown

void check_without_deal(Examination& exam); // in place of the last three, if no deal was learnt

// The lines that start a round after this one has ended. That there are none is a finding.
std::optional<Lines> check_next_round(Examination& exam, const Run& ended);

} // namespace sweep::player
