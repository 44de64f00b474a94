// Plays one planned game, and holds each answer against the rules.
#pragma once

#include "player/player.hpp"

namespace sweep::player {

struct Outcome {
    Findings findings; // the first of each kind
    Lines lines;
    Reply first_move;
    bool had_unread_screen = false;
    std::optional<Reply> ending; // to the winning or the losing move, if that ended the round
};

Outcome play(Player& player, const Game& game);

} // namespace sweep::player
