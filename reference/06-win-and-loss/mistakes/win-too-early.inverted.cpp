// Inverted the test: called it a win while some safe cell is still covered.
#include "win_and_loss.hpp"

#include "move_validation.hpp"
#include "padded_board.hpp"

namespace sweep {

bool has_won(const Board& mines, const Board& shown) {
    bool covered = false;
    for (int r = 1; r <= row_count(shown); ++r) {
        for (int c = 1; c <= col_count(shown); ++c) {
            if (mines[r][c] == safe_cell &&
                (shown[r][c] == hidden_cell || shown[r][c] == flagged_cell)) {
                covered = true;
            }
        }
    }
    return covered;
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
