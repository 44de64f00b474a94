// Scored one cell per move, however many the opener opened.
#include "win_and_loss.hpp"

#include "move_validation.hpp"
#include "padded_board.hpp"

namespace sweep {

bool has_won(const Board& mines, const Board& shown) {
    int missing = 0;
    for (int r = 1; r <= row_count(shown); ++r) {
        for (int c = 1; c <= col_count(shown); ++c) {
            if (mines[r][c] != mine_cell && check_move(shown, r, c) != MoveCheck::already_open) {
                ++missing;
            }
        }
    }
    return missing == 0;
}

Outcome take_turn(Game& game, int row, int col, Opener open) {
    if (check_move(game.shown, row, col) != MoveCheck::ok) {
        return Outcome::refused;
    }
    if (game.mines[row][col] != safe_cell) {
        return Outcome::lost;
    }
    open(game.mines, game.shown, row, col);
    game.safe_left--;
    if (game.safe_left <= 0) {
        return Outcome::won;
    }
    return Outcome::playing;
}

} // namespace sweep
