// Where mines neither end a round nor are ever shown, the counts still tell their places.
#pragma once

#include "player/grid.hpp"

namespace sweep::player {

// The mines that give every count on this board, if any do.
std::optional<Grid> mines_from_counts(const Grid& counts);

} // namespace sweep::player
