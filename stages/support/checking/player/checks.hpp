// The games that the player plays on purpose.
#pragma once

#include "player/player.hpp"

namespace sweep::player {

struct Result {
    Findings findings;             // by criterion. Each was seen twice
    std::vector<Criterion> judged; // the others rest on something that could not be read
};

// Deals are numbered from `first_deal` on.
Result check_program(Player& player, int first_deal);

} // namespace sweep::player
