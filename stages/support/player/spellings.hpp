// The ways in which a move may be written, and the test of one such way.
#pragma once

#include "player/player.hpp"

namespace sweep::player {

// Ways to write a row and a column. A board that names its lines by letters is asked by them first.
std::vector<Notation> plain_spellings(const BoardReader& reader, const Lines& separators);

// Ways to write a command as well, with {} in its place.
std::vector<Notation> command_spellings(const BoardReader& reader);
Notation with_command(Notation spelling, const std::string& command);

// If moves that are spelt so open cells, returns their order and base.
std::optional<Notation> try_spelling(Player& player, const Notation& spelling);

} // namespace sweep::player
