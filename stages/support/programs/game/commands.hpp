// What a player can type in place of a move, such as "f 3 4".
#pragma once

#include "game/game_table.hpp"

#include <ostream>
#include <string>

namespace sweep::game {

// Returns false, having done nothing, if the line is no command.
bool obey_command(GameTable& table, const std::string& line, std::ostream& out);

// How to move, and the commands whose stages are written.
std::string list_commands(const GameTable& table);

} // namespace sweep::game
