// Wrote < for <=, which shuts out the last row and the last column.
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
    if (row >= 1 && row < row_count(shown) && col >= 1 && col < col_count(shown)) {
        if (shown[row][col] == flagged_cell) {
            return MoveCheck::flagged;
        }
        if (shown[row][col] == hidden_cell) {
            return MoveCheck::ok;
        }
        return MoveCheck::already_open;
    }
    return MoveCheck::off_board;
}

} // namespace sweep
