#include "win_and_loss.hpp"

#include "padded_board.hpp"

namespace sweep {

int covered_safe_cells(const Board& mines, const Board& shown) {
    int covered = 0;
    for (int row = 1; row < mines.height() - 1; ++row) {
        for (int col = 1; col < mines.width() - 1; ++col) {
            if (mines[row][col] == safe_cell && (shown[row][col] < '0' || shown[row][col] > '8')) {
                ++covered;
            }
        }
    }
    return covered;
}

bool has_won(const Board& mines, const Board& shown) {
    return covered_safe_cells(mines, shown) == 0;
}

Outcome take_turn(Game& game, int row, int col, Opener open) {
    if (!is_playable(game.shown, row, col) || game.shown[row][col] != hidden_cell) {
        return Outcome::refused;
    }
    if (game.mines[row][col] == mine_cell) {
        return Outcome::lost;
    }
    open(game.mines, game.shown, row, col);
    game.safe_left = covered_safe_cells(game.mines, game.shown);
    return has_won(game.mines, game.shown) ? Outcome::won : Outcome::playing;
}

} // namespace sweep
