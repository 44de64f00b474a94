// Refused cells off the board and open cells, but not flagged ones.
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

Outcome take_turn(Game& game, int row, int col, Opener open) {
    MoveCheck check = check_move(game.shown, row, col);
    if (check == MoveCheck::off_board || check == MoveCheck::already_open) {
        return Outcome::refused;
    }
    if (game.mines[row][col] == '1') {
        return Outcome::lost;
    }
    game.safe_left = game.safe_left - open(game.mines, game.shown, row, col);
    return game.safe_left > 0 ? Outcome::playing : Outcome::won;
}

} // namespace sweep
