// Decided in mid-scan: the first safe cell settles the answer.
#include "win_and_loss.hpp"

#include "move_validation.hpp"
#include "padded_board.hpp"

namespace sweep {

bool has_won(const Board& mines, const Board& shown) {
    for (int i = 1; i <= row_count(mines); i++) {
        for (int j = 1; j <= col_count(mines); j++) {
            if (mines[i][j] == '0') {
                if (shown[i][j] == '*' || shown[i][j] == 'F') {
                    return false;
                }
                return true;
            }
        }
    }
    return true;
}

Outcome take_turn(Game& game, int row, int col, Opener open) {
    if (check_move(game.shown, row, col) != MoveCheck::ok) {
        return Outcome::refused;
    }
    if (game.mines[row][col] == mine_cell) {
        return Outcome::lost;
    }
    game.safe_left -= open(game.mines, game.shown, row, col);
    return game.safe_left == 0 ? Outcome::won : Outcome::playing;
}

} // namespace sweep
