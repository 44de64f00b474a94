// Finds out whether a stage is written by calling it, never by reading it.
#pragma once

#include <string>

namespace sweep::game {

// False if one of the stage's functions, or one that they call, is still a placeholder.
// A stage that the game does not call counts as written.
bool is_written(const std::string& stage);

} // namespace sweep::game
