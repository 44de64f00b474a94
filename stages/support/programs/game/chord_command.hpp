// "c 3 4": opens the rest of the neighbours of a number that has all its flags.
#pragma once

#include "game/game_table.hpp"

namespace sweep::game {

Sentence chord_command(GameTable& table, Position cell);

} // namespace sweep::game
