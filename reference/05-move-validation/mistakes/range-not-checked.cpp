// Used the coordinates as they were given.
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

    Position position{};
    words >> position.row >> position.col;
    if (words.fail()) {
        return std::nullopt;
    }
    char more = ' ';
    if (words >> more) {
        return std::nullopt;
    }
    return position;
}

MoveCheck check_move(const Board& shown, int row, int col) {
    char c = shown[row][col];
    if (c >= '0' && c <= '8') {
        return MoveCheck::already_open;
    }
    if (c == 'F') {
        return MoveCheck::flagged;
    }
    return MoveCheck::ok;
}

} // namespace sweep
