// Knew no level, always dealt one empty board, and let no time pass.
#include "levels_and_timer.hpp"

namespace sweep {

std::optional<Level> level_named(const std::string&) {
    return std::nullopt;
}

std::optional<Level> custom_level(int, int, int) {
    return std::nullopt;
}

Game new_game(const Level&, Random&) {
    return Game{Board(11, 11, safe_cell), Board(11, 11, hidden_cell), 71};
}

void start_timer(Timer&, Clock) {}

int seconds_elapsed(const Timer&, Clock) {
    return 0;
}

} // namespace sweep
