// Stage 10. The rules are in levels_and_timer.hpp.
#include "levels_and_timer.hpp"

#include "mine_placement.hpp"
#include "padded_board.hpp"

namespace sweep {

std::optional<Level> level_named(const std::string& name) {
    // TODO: return the Level that has this name, or std::nullopt.
    not_written_yet(name);
}

std::optional<Level> custom_level(int rows, int cols, int mine_count) {
    // TODO: each of the three numbers has a lower and an upper limit.
    not_written_yet(rows, cols, mine_count);
}

Game new_game(const Level& level, Random& random) {
    // TODO: prepare the three parts, and return Game{mines, shown, safe_left}.
    not_written_yet(level, random);
}

void start_timer(Timer& timer, Clock now) {
    // TODO: remember the present moment.
    not_written_yet(timer, now);
}

int seconds_elapsed(const Timer& timer, Clock now) {
    // TODO: how long ago was the moment that you remembered?
    not_written_yet(timer, now);
}

} // namespace sweep
