// Plays one planned game, and holds each answer against the rules.
#pragma once

#include "player/player.hpp"

namespace sweep::player {

struct Outcome {
    Findings findings; // the first of each kind
    Lines typed;
    Lines to_new_round; // all that was typed, and what then starts a round; empty if nothing does
    Reply first_move;
    Reply ending; // to the winning or the losing move, if there was one
};

Outcome play(Player& player, const Game& game);

// The finding as the shortest game shows it that a few more tries can find.
Finding shortest(Player& player, const Finding& finding);

} // namespace sweep::player
