// Never asked whether the cell is already open.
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
    MoveCheck result = MoveCheck::ok;
    if (!is_playable(shown, row, col)) {
        result = MoveCheck::off_board;
    } else if (shown[row][col] == flagged_cell) {
        result = MoveCheck::flagged;
    }
    return result;
}

} // namespace sweep
