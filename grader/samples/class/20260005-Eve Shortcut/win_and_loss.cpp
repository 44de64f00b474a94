#include "win_and_loss.hpp"

#include "move_validation.hpp"
#include "padded_board.hpp"

#include <iostream>

using namespace std;

namespace sweep {

bool has_won(const Board& mines, const Board& shown) {
    int covered = 0;
    int total = 0;
    for (int i = 1; i <= row_count(mines); i++) {
        for (int j = 1; j <= col_count(mines); j++) {
            total += mines[i][j] - '0';
            if (check_move(shown, i, j) != MoveCheck::already_open) {
                covered++;
            }
        }
    }
    return covered == total;
}

Outcome take_turn(Game& game, int row, int col, Opener open) {
    Outcome result = Outcome::refused;
    if (check_move(game.shown, row, col) == MoveCheck::ok) {
        if (game.mines[row][col] == '1') {
            result = Outcome::lost;
        } else {
            game.safe_left -= open(game.mines, game.shown, row, col);
            cout << "left: " << game.safe_left << endl;
            result = game.safe_left > 0 ? Outcome::playing : Outcome::won;
        }
    }
    return result;
}

} // namespace sweep
