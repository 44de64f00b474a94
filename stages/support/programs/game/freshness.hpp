// Sees to it that no module is older than its file.
#pragma once

#include "game/loaded_stages.hpp"

#include <string>

namespace sweep::game {

// The student's own game takes a solution only if the course has released it.
bool may_use_solution(const Workspace& workspace, const std::string& stage, Source source);

// Builds, saying so, only if something that `source` draws on has changed.
void bring_up_to_date(Program& program, Source source);

} // namespace sweep::game
