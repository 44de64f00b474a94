#include "levels_and_timer.hpp"

#include "mine_placement.hpp"
#include "padded_board.hpp"

namespace sweep {

std::optional<Level> level_named(const std::string& name) {
    if (name == "easy") {
        return Level{9, 9, 10};
    }
    if (name == "medium") {
        return Level{16, 16, 40};
    }
    if (name == "hard") {
        return Level{16, 30, 99};
    }
    return std::nullopt;
}

std::optional<Level> custom_level(int rows, int cols, int mine_count) {
    // The size comes first: the product of two huge numbers would not fit in an int.
    if (rows < 1 || rows > max_rows || cols < 1 || cols > max_cols) {
        return std::nullopt;
    }
    if (mine_count < 1 || mine_count >= rows * cols) {
        return std::nullopt;
    }
    return Level{rows, cols, mine_count};
}

Game new_game(const Level& level, Random& random) {
    Board mines = make_board(level.rows, level.cols, safe_cell);
    place_mines(mines, level.mine_count, random);
    const Board shown = make_board(level.rows, level.cols, hidden_cell);
    return Game{mines, shown, level.rows * level.cols - level.mine_count};
}

void start_timer(Timer& timer, Clock now) {
    timer.started = now();
}

int seconds_elapsed(const Timer& timer, Clock now) {
    // Subtract first and round afterwards: from 0.9 s to 1.1 s is not a whole second.
    const auto elapsed = std::chrono::duration_cast<std::chrono::seconds>(now() - timer.started);
    return static_cast<int>(elapsed.count());
}

} // namespace sweep
