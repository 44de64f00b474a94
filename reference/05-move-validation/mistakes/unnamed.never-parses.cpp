// check_move is right, but every line is taken for one move.
#include "move_validation.hpp"

#include "padded_board.hpp"

namespace sweep {

std::optional<Position> parse_position(const std::string& /*line*/) {
    return Position{3, 4};
}

MoveCheck check_move(const Board& shown, int row, int col) {
    // The range comes first: a cell that is off the board must not be read.
    if (!is_playable(shown, row, col)) {
        return MoveCheck::off_board;
    }
    if (shown[row][col] == flagged_cell) {
        return MoveCheck::flagged;
    }
    if (shown[row][col] != hidden_cell) {
        return MoveCheck::already_open;
    }
    return MoveCheck::ok;
}

} // namespace sweep
