#include "win_and_loss.hpp"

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
    if (!is_playable(game.shown, row, col) || game.shown[row][col] == 'F') {
        return Outcome::refused;
    }
    if (game.mines[row][col] == '1') {
        return Outcome::lost;
    }
    game.safe_left--; // the chosen cell
    const int opened = open(game.mines, game.shown, row, col);
    if (opened > 1) {
        game.safe_left -= opened - 1; // the others
    }
    return game.safe_left == 0 ? Outcome::won : Outcome::playing;
}

} // namespace sweep
