// Never saw a win, and refused every move.
#include "win_and_loss.hpp"

namespace sweep {

bool has_won(const Board&, const Board&) {
    return false;
}

Outcome take_turn(Game&, int, int, Opener) {
    return Outcome::refused;
}

} // namespace sweep
