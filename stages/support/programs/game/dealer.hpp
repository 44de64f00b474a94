// Sets up a game with the most advanced stages that are written.
#pragma once

#include "game/loaded_stages.hpp"
#include "levels_and_timer.hpp"

namespace sweep::game {

// The only level until stage 10 is written.
constexpr Level first_level{9, 9, 10};

Game deal_game(const LoadedStages& loaded, const Level& level, Random& random);
Opener best_opener(const LoadedStages& loaded);

} // namespace sweep::game
