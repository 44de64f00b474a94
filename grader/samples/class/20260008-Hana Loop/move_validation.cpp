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

    Position p{0, 0};
    words >> p.row;
    words >> p.col;
    std::string rest;
    words >> rest;
    if (!rest.empty()) {
        return std::nullopt;
    }
    return p;
}

MoveCheck check_move(const Board& shown, int row, int col) {
    if (!is_playable(shown, row, col)) {
        return MoveCheck::off_board;
    }
    if (shown[row][col] == hidden_cell) {
        return MoveCheck::ok;
    }
    return shown[row][col] == flagged_cell ? MoveCheck::flagged : MoveCheck::already_open;
}

} // namespace sweep
