// The search for the cause of a failure in stage 10. You need not read this.
#include "level_calls.hpp"

namespace {

bool allows(const Level& level) {
    return custom(level)->gave(spelled(level));
}

bool has_size(const Board& board, int rows, int cols) {
    return size_of(board).rows == rows && size_of(board).cols == cols;
}

// Whether either board of a new game at this level has that size.
bool comes_out_as(const Level& level, int rows, int cols) {
    const Game game = deal(level).game;
    return has_size(game.mines, rows, cols) || has_size(game.shown, rows, cols);
}

bool stores_a_start() {
    Timer timer{};
    Trial("start_timer(timer, now)").run([&] { start_timer(timer, fake_clock); });
    return timer.started != TimePoint{};
}

} // namespace

WHEN_FAILED("the three levels have their sizes") {
    blame_if(failed.gave(spelled({30, 16, 99})), "rows-cols-swapped");
    // A test of the name that is always true gives another level's numbers too.
    blame_if(failed.returned() && !failed.gave(nothing) && named("expert")->gave(nothing),
             "level-wrong");
}

WHEN_FAILED("a custom level may reach the limits") {
    const bool limits_swapped =
        custom({2, max_rows + 1, 1})->gave(nothing) && allows({2, max_rows - 1, 1});
    blame_if(custom({4, 5, 2})->gave(spelled({5, 4, 2})) || limits_swapped, "rows-cols-swapped");
    blame_if(failed.gave(nothing) && allows({max_rows - 1, max_cols - 1, 2}) && allows({4, 5, 18}),
             "edge-refused");
}

WHEN_FAILED("a custom level may not pass the limits") {
    blame_if(failed.returned() && allows({4, 5, 2}), "limit-unchecked");
}

WHEN_FAILED("a new game has the level's size, and is all hidden") {
    blame_if(comes_out_as({3, 4, 1}, 9, 9), "size-hard-coded");
    blame_if(comes_out_as({3, 5, 1}, 5, 3), "rows-cols-swapped");
}

WHEN_FAILED("safe_left starts as the number of safe cells") {
    const Game game = deal({3, 5, 2}).game;
    blame_if(failed.returned() && has_size(game.mines, 3, 5) && has_size(game.shown, 3, 5) &&
                 count_of(game.mines, mine_cell) == 2,
             "safe-count-wrong");
}

WHEN_FAILED("each new game takes its mines from `random`") {
    const Game game = deal({3, 5, 2}).game;
    blame_if(failed.returned() && count_of(*failed.answer.board, mine_cell) == 20 &&
                 has_size(game.mines, 3, 5) && count_of(game.mines, mine_cell) == 2,
             "own-random-source");
}

WHEN_FAILED("the timer counts whole seconds on the clock that it is given") {
    blame_if(failed.gave(from_another_clock) && stores_a_start(), "timer-ignores-clock");
    blame_if(failed.gave(3000) || failed.gave(3'000'000) || seconds_after({1})->gave(1'000'000) ||
                 seconds_after({120'000})->gave(2),
             "timer-wrong-unit");
}

WHEN_FAILED("restarts the timer") {
    blame_if(seconds_after({60'000, 5000})->gave(65), "timer-not-restarted");
}
