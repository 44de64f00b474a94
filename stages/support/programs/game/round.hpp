// One round in progress: what the table and its commands work on.
#pragma once

#include "levels_and_timer.hpp"
#include "move_validation.hpp"

#include <optional>

namespace sweep::game {

struct Round {
    Level level;
    Game game;
    Outcome outcome = Outcome::playing;
    bool has_moved = false;
    Timer timer = {};
    std::optional<Position> explosion = std::nullopt;
};

} // namespace sweep::game
