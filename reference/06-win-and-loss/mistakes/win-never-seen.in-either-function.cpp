// Neither function ever reports a win.
#include "win_and_loss.hpp"

#include "move_validation.hpp"
#include "padded_board.hpp"

namespace sweep {

bool has_won(const Board& mines, const Board& shown) {
    for (int row = 1; row <= row_count(mines); ++row) {
        for (int col = 1; col <= col_count(mines); ++col) {
            const bool covered = shown[row][col] == hidden_cell || shown[row][col] == flagged_cell;
            if (covered && mines[row][col] == safe_cell) {
                return false;
            }
        }
    }
    return false;
}

Outcome take_turn(Game& game, int row, int col, Opener open) {
    if (check_move(game.shown, row, col) != MoveCheck::ok) {
        return Outcome::refused;
    }
    if (game.mines[row][col] == mine_cell) {
        return Outcome::lost;
    }

    const int opened = open(game.mines, game.shown, row, col);

    game.safe_left -= opened;
    if (game.safe_left == 0) {
        return Outcome::playing;
    }
    return Outcome::playing;
}

} // namespace sweep
