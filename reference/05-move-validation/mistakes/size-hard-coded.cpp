// Typed 9 into the range test.
#include "move_validation.hpp"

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
    if (row < 1 || row > 9 || col < 1 || col > 9) {
        return MoveCheck::off_board;
    }
    if (shown[row][col] == '*') {
        return MoveCheck::ok;
    }
    return shown[row][col] == 'F' ? MoveCheck::flagged : MoveCheck::already_open;
}

} // namespace sweep
