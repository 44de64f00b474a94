// Stage 06. The rules are in win_and_loss.hpp.
#include "win_and_loss.hpp"

#include "move_validation.hpp"
#include "padded_board.hpp"

namespace sweep {

bool has_won(const Board& mines, const Board& shown) {
    // TODO: go through the playable cells. What would prove that the game is not won?
    not_written_yet(mines, shown);
}

Outcome take_turn(Game& game, int row, int col, Opener open) {
    not_written_yet(game, row, col, open); // delete this line when you start

    // TODO: deal with the moves that open nothing. Your check_move helps.

    const int opened = open(game.mines, game.shown, row, col);

    // TODO: bring game.safe_left up to date, and return how the game stands.
    not_written_yet(opened);
}

} // namespace sweep
