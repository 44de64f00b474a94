// Refused only what is too large.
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
    if (row > row_count(shown) || col > col_count(shown)) {
        return MoveCheck::off_board;
    }
    switch (shown[row][col]) {
    case hidden_cell:
        return MoveCheck::ok;
    case flagged_cell:
        return MoveCheck::flagged;
    default:
        return MoveCheck::already_open;
    }
}

} // namespace sweep
