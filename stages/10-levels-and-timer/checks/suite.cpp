// The checks of stage 10. Read them if you like, but do not edit them.
#include "level_calls.hpp"

#include <climits>

TEST_SUITE("knows the three levels") {
    TEST_CASE("the three levels have their sizes") {
        CHECK(named("easy") == spelled({9, 9, 10}));
        CHECK(named("medium") == spelled({16, 16, 40}));
        CHECK(named("hard") == spelled({16, 30, 99}));
    }

    TEST_CASE("any other name is no level" * easy) {
        for (const char* name : {"", "expert", "Easy", "easy ", "hardest", "med"}) {
            CHECK(named(name) == nothing);
        }
    }
}

TEST_SUITE("checks a custom level") {
    TEST_CASE("a custom level may reach the limits") {
        for (const Level level : {Level{1, 2, 1}, Level{2, 1, 1}, Level{2, 3, 5},
                                  Level{max_rows, 2, 1}, Level{2, max_cols, 1}}) {
            CHECK(custom(level) == spelled(level));
        }
    }

    TEST_CASE("a custom level may not pass the limits" * easy) {
        for (const Level level : {Level{2, 3, 6}, Level{2, 3, 0}, Level{0, 3, 1}, Level{-2, -3, 1},
                                  Level{max_rows + 1, 2, 1}, Level{2, max_cols + 1, 1}}) {
            CHECK(custom(level) == nothing);
        }
    }

    TEST_CASE("a board of any size takes from 1 mine to all cells but one") {
        for (int rows = 1; rows <= max_rows; ++rows) {
            for (const int cols : {1, 2, 2 + seeded_random().below(max_cols - 2), max_cols}) {
                const int cells = rows * cols;
                for (const int mines : {0, -1, cells, cells + 1, INT_MAX}) {
                    CHECK(custom({rows, cols, mines}) == nothing);
                }
                if (cells > 1) {
                    for (const int mines : {1, 1 + seeded_random().below(cells - 1), cells - 1}) {
                        CHECK(custom({rows, cols, mines}) == spelled({rows, cols, mines}));
                    }
                }
            }
        }
    }

    TEST_CASE("one impossible side is enough to refuse, however huge" * easy) {
        for (const int other : {2, 1, 24, 0, -1, -2, 65'536, INT_MAX, INT_MIN}) {
            for (const int side : {0, -1, max_cols + 1, 65'536, 65'538, INT_MAX, INT_MIN}) {
                CHECK(custom({side, other, 1}) == nothing);
                CHECK(custom({other, side, 1}) == nothing);
            }
        }
        for (int rows = max_rows + 1; rows <= max_cols; ++rows) {
            CHECK(custom({rows, 2, 1}) == nothing);
        }
    }
}

TEST_SUITE("sets up a new game") {
    TEST_CASE("a new game has the level's size, and is all hidden") {
        for_each_level([](const Level& level) {
            const Deal result = deal(level);

            CHECK(result.mines_have_size({level.rows, level.cols}));
            CHECK(result.shown == filled_board({level.rows, level.cols}, hidden_cell));
        });
    }

    TEST_CASE("safe_left starts as the number of safe cells") {
        CHECK(deal({2, 3, 1}).safe_left == 5);
        for_each_level([](const Level& level) {
            CHECK(deal(level).safe_left == level.rows * level.cols - level.mine_count);
        });
    }
}

TEST_SUITE("mines the new game") {
    TEST_CASE("a new game has the level's number of mines") {
        for_each_level([](const Level& level) { CHECK(deal(level).has_mines(level.mine_count)); });
    }

    TEST_CASE("each new game takes its mines from `random`") {
        Random random = fresh_random();
        const Deal first = deal({9, 9, 20}, random);
        const Deal next = deal({9, 9, 20}, random);

        CHECK(next.mines.holds(next.game.mines != first.game.mines, {"layout.repeats"}));
    }
}

// The times are in milliseconds.
TEST_SUITE("counts whole seconds") {
    TEST_CASE("the timer counts whole seconds on the clock that it is given") {
        CHECK(uses_the_given_clock());
        CHECK(seconds_after({3000}) == 3);
        CHECK(seconds_after({2900}) == 2);
        CHECK(seconds_after({0}) == 0);
    }

    TEST_CASE("any time is rounded down") {
        CHECK(uses_the_given_clock());
        for (int run = 0; run < 100; ++run) {
            const int milliseconds = seeded_random().below(1 + run * run * 1000);

            CHECK(seconds_after({milliseconds}) == milliseconds / 1000);
        }
    }
}

TEST_SUITE("restarts the timer") {
    TEST_CASE("the timer starts afresh each round") {
        CHECK(uses_the_given_clock());
        const Observed at_once = seconds_after({0});
        const Observed much_later = seconds_after({7'200'000});
        CHECK(much_later.holds(!much_later->gave(at_once->answer.value), {"timer.stands-still"}));

        // Whatever a new timer gives, an earlier round must not change it.
        for (int run = 0; run < 50; ++run) {
            const int earlier = 60'000 + 1000 * seeded_random().below(1 + run * run);
            const int latest = 5000 + seeded_random().below(1 + run * run * 100);
            const Answer on_a_new_timer = seconds_after({latest})->answer;

            CHECK(seconds_after({earlier, latest}) == on_a_new_timer);
        }
    }
}
