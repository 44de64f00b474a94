// Compared the cell with the number 1, so no move ever loses.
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
    // One cell can disprove a win, but it takes all of them to prove it.
    return true;
}

Outcome take_turn(Game& game, int row, int col, Opener open) {
    // This comes before the test for a mine, so that a flag protects its cell.
    if (check_move(game.shown, row, col) != MoveCheck::ok) {
        return Outcome::refused;
    }
    if (game.mines[row][col] == 1) {
        return Outcome::lost;
    }

    const int opened = open(game.mines, game.shown, row, col);

    game.safe_left -= opened;
    if (game.safe_left == 0) {
        return Outcome::won;
    }
    return Outcome::playing;
}

} // namespace sweep
