// Took '0' to be the only sign of an open cell.
#include "move_validation.hpp"

#include "padded_board.hpp"

#include <sstream>

namespace sweep {

std::optional<Position> parse_position(const std::string& line) {
    std::string text = line;
    for (char& letter : text) {
        if (letter == ',') {
            letter = ' ';
        }
    }
    std::istringstream words(text);

    int a = 0;
    int b = 0;
    std::string rest;
    if (words >> a >> b && !(words >> rest)) {
        return Position{a, b};
    }
    return std::nullopt;
}

MoveCheck check_move(const Board& shown, int row, int col) {
    if (!is_playable(shown, row, col)) {
        return MoveCheck::off_board;
    }
    if (shown[row][col] == '0') {
        return MoveCheck::already_open;
    }
    if (shown[row][col] == 'F') {
        return MoveCheck::flagged;
    }
    return MoveCheck::ok;
}

} // namespace sweep
