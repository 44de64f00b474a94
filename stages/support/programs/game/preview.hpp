// What the student's stages can show before there is a game loop.
#pragma once

#include "game/console.hpp"
#include "game/loaded_stages.hpp"

#include <cstdint>

namespace sweep::game {

void show_preview(Console& console, const LoadedStages& loaded, std::uint64_t seed);

} // namespace sweep::game
