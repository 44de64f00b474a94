// --no-guess: deals again and again, until the solver can finish from the first move.
#pragma once

#include "game/console.hpp"
#include "game/loaded_stages.hpp"
#include "game/round.hpp"

namespace sweep::game {

// Call it just before the first move. If it finds no such board, it leaves the round's
// mines as they are, and tells the player.
void deal_without_guesses(Console& console, const LoadedStages& loaded, Round& round,
                          Position first, Random& random);

} // namespace sweep::game
