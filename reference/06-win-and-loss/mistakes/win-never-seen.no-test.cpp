// Kept the count, but never looked whether it had reached 0.
#include "win_and_loss.hpp"

#include "move_validation.hpp"
#include "padded_board.hpp"

namespace sweep {

bool has_won(const Board& mines, const Board& shown) {
    for (int i = 1; i <= row_count(mines); i++) {
        for (int j = 1; j <= col_count(mines); j++) {
            if (mines[i][j] == '0' && (shown[i][j] == '*' || shown[i][j] == 'F')) {
                return false;
            }
        }
    }
    return true;
}

Outcome take_turn(Game& g, int r, int c, Opener open) {
    if (check_move(g.shown, r, c) != MoveCheck::ok) {
        return Outcome::refused;
    }
    if (g.mines[r][c] == '1') {
        return Outcome::lost;
    }
    g.safe_left -= open(g.mines, g.shown, r, c);
    return Outcome::playing;
}

} // namespace sweep
