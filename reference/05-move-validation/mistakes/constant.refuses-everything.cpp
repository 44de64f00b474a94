// Refused every line and every cell.
#include "move_validation.hpp"

namespace sweep {

std::optional<Position> parse_position(const std::string&) {
    return std::nullopt;
}

MoveCheck check_move(const Board&, int, int) {
    return MoveCheck::off_board;
}

} // namespace sweep
