// Allowed every cell that shows no digit, flagged or not.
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
    if (!is_playable(shown, row, col)) {
        return MoveCheck::off_board;
    }
    if ('0' <= shown[row][col] && shown[row][col] <= '8') {
        return MoveCheck::already_open;
    }
    return MoveCheck::ok;
}

} // namespace sweep
