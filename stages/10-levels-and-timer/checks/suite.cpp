// The checks of stage 10. Read them if you like, but do not edit them.
#include "claims.hpp"

#include <climits>

TEST_SUITE("knows the three levels") {
    TEST_CASE("the three levels have their sizes") {
        CHECK(your::level_named("easy") == Level{9, 9, 10});
        CHECK(your::level_named("medium") == Level{16, 16, 40});
        CHECK(your::level_named("hard") == Level{16, 30, 99});
    }

    TEST_CASE("any other name is no level" * easy) {
        for (const char* name : {"", "expert", "Easy", "easy ", "hardest", "med"}) {
            CHECK(your::level_named(name) == std::nullopt);
        }
    }
}

TEST_SUITE("checks a custom level") {
    TEST_CASE("a custom level may reach the limits") {
        CHECK(your::custom_level(1, 2, 1) == Level{1, 2, 1});
        CHECK(your::custom_level(2, 1, 1) == Level{2, 1, 1});
        CHECK(your::custom_level(2, 3, 5) == Level{2, 3, 5});
        CHECK(your::custom_level(max_rows, 2, 1) == Level{max_rows, 2, 1});
        CHECK(your::custom_level(2, max_cols, 1) == Level{2, max_cols, 1});
    }

    TEST_CASE("a custom level may not pass the limits" * easy) {
        CHECK(your::custom_level(2, 3, 6) == std::nullopt);
        CHECK(your::custom_level(2, 3, 0) == std::nullopt);
        CHECK(your::custom_level(0, 3, 1) == std::nullopt);
        CHECK(your::custom_level(-2, -3, 1) == std::nullopt);
        CHECK(your::custom_level(max_rows + 1, 2, 1) == std::nullopt);
        CHECK(your::custom_level(2, max_cols + 1, 1) == std::nullopt);
    }

    TEST_CASE("a board of any size takes from 1 mine to all cells but one") {
        CHECK(your::custom_level(1, 1, 1) == std::nullopt);
        for (const auto [rows, cols, some] : many_levels()) {
            for (const int mines : {1, some, rows * cols - 1}) {
                CHECK(your::custom_level(rows, cols, mines) == Level{rows, cols, mines});
            }
            for (const int mines : {-1, 0, rows * cols, rows * cols + 1, INT_MAX}) {
                CHECK(your::custom_level(rows, cols, mines) == std::nullopt);
            }
        }
        CHECK(your::custom_level(24, 30, 719) == Level{24, 30, 719});
    }

    TEST_CASE("one impossible side is enough to refuse, however huge" * easy) {
        for (const int other : {2, -2, 65'536, INT_MIN}) {
            for (const int side : {0, -1, 65'538, INT_MAX, INT_MIN}) {
                CHECK(your::custom_level(side, other, 1) == std::nullopt);
                CHECK(your::custom_level(other, side, 1) == std::nullopt);
            }
        }
    }
}

TEST_SUITE("sets up a new game") {
    TEST_CASE("a new game has the level's size, and is all hidden") {
        for (const Level& level : many_levels()) {
            const auto game = your_new_game(level, fresh_random());

            CHECK(fits_the_level(game.mines, level));
            CHECK(game.shown == filled_board({level.rows, level.cols}, hidden_cell));
        }
    }

    TEST_CASE("safe_left starts as the number of safe cells" * costs_half) {
        CHECK(your_new_game({2, 3, 1}, fresh_random()).safe_left == 5);
        CHECK(your_new_game({9, 9, 10}, fresh_random()).safe_left == 71);
        CHECK(your_new_game({24, 30, 99}, fresh_random()).safe_left == 621);
    }
}

TEST_SUITE("mines the new game") {
    TEST_CASE("a new game has the level's number of mines") {
        for (const Level& level : many_levels()) {
            CHECK(has_mines(your_new_game(level, fresh_random()).mines, level.mine_count));
        }
    }

    TEST_CASE("each new game takes its mines from `random`") {
        const auto first = your_new_game({9, 9, 20}, fresh_random());
        const auto next = your_new_game({9, 9, 20}, first.random);

        CHECK(differs_from(next.mines, first.mines));
    }
}

// seconds_after starts the timer, lets so many milliseconds pass, and calls seconds_elapsed.
TEST_SUITE("counts whole seconds") {
    TEST_CASE("the timer counts whole seconds on the clock that it is given") {
        CHECK(follows_the_given_clock());
        CHECK(seconds_after({3000}) == 3);
        CHECK(seconds_after({2900}) == 2);
        CHECK(seconds_after({0}) == 0);
    }

    TEST_CASE("any time is rounded down") {
        CHECK(follows_the_given_clock());
        for (const int time : {1, 999, 1000, 61'500, 7'199'999, seeded_random().below(9'000'000)}) {
            CHECK(seconds_after({time}) == time / 1000);
        }
    }
}

TEST_SUITE("restarts the timer") {
    TEST_CASE("the timer starts afresh each round") {
        CHECK(follows_the_given_clock());
        const Answer on_a_new_timer = seconds_after({5000})->answer;

        CHECK(seconds_after({60'000, 5000}) == on_a_new_timer);
        CHECK(seconds_after({2000, 3'600'000, 5000}) == on_a_new_timer);
    }
}
