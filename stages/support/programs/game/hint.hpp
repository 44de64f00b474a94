// The command "hint": names a cell that stage 15's solver is sure of, and says why.
#pragma once

#include "game/game_table.hpp"

namespace sweep::game {

Sentence hint(GameTable& table, Position unused);

} // namespace sweep::game
