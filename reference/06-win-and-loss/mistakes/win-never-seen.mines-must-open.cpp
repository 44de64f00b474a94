// Wanted every cell open, the mines too.
#include "win_and_loss.hpp"

#include "move_validation.hpp"
#include "padded_board.hpp"

namespace sweep {

bool has_won(const Board&, const Board& shown) {
    for (int row = 1; row <= row_count(shown); row++) {
        for (int col = 1; col <= col_count(shown); col++) {
            if (check_move(shown, row, col) != MoveCheck::already_open) {
                return false;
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
