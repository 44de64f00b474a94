#include "move_validation.hpp"

#include "padded_board.hpp"

#include <sstream>

namespace sweep {

std::optional<Position> parse_position(const std::string& line) {
    // A stream skips spaces, tabs and '\r' by itself, so only the commas need changing.
    std::string text = line;
    for (char& letter : text) {
        if (letter == ',') {
            letter = ' ';
        }
    }
    std::istringstream words(text);

    int row = 0;
    int col = 0;
    if (!(words >> row >> col)) {
        return std::nullopt;
    }
    // If even one more character can be read, the line held more than two numbers.
    char extra = ' ';
    if (words >> extra) {
        return std::nullopt;
    }
    return Position{row, col};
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
