// Scanned the border too, which is safe and stays hidden for ever.
#include "win_and_loss.hpp"

#include "move_validation.hpp"

namespace sweep {

bool has_won(const Board& mines, const Board& shown) {
    for (int y = 0; y < mines.height(); y++) {
        for (int x = 0; x < mines.width(); x++) {
            bool is_open = shown[y][x] >= '0' && shown[y][x] <= '8';
            if (mines[y][x] == '0' && !is_open) {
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
