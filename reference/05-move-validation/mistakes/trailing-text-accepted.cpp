// Stopped after two numbers, and never looked at the rest of the line.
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

    int r = 0;
    int c = 0;
    if (words >> r >> c) {
        return Position{r, c};
    }
    return std::nullopt;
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
