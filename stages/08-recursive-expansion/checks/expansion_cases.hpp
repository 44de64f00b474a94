// The checks of stages 08 and 13. Read them if you like, but do not edit them.
//
// opening(mines, cell) is a move in a new game, and opening(mines, shown, cell) a later one.
// A function that always crashes or hangs `breaks_down`. That costs two criteria, and not all.
#pragma once

#include "expansion_method.hpp"

TEST_SUITE("opens the whole area") {
    TEST_CASE("one cell opens, and the call comes to an end") {
        CHECK(opening({"0"}, {1, 1}).leaves({"0"}));
    }

    TEST_CASE("two zeros side by side both open, and then it stops") {
        CHECK(opening({"00"}, {1, 1}).leaves({"00"}));
        CHECK(opening({"00", "00"}, {2, 2}).leaves({"00", "00"}));
    }

    TEST_CASE("the number beside a 0 opens, and shows its own count") {
        CHECK(opening({"100"}, {1, 3}).leaves({"*10"}));
        CHECK(opening({"001", "000"}, {1, 1}).leaves({"01*", "01*"}));
    }

    TEST_CASE("a 0 opens its neighbour in each of the eight directions") {
        for (const Direction& step : directions()) {
            CHECK(Opening(single_step(step)).opens_its_area());
        }
    }

    TEST_CASE("zeros that touch at a corner are one area") {
        CHECK(opening({"0001", "0000", "0000", "1000"}, {2, 2})
                  .leaves({"001*", "0011", "1100", "*100"}));
    }

    TEST_CASE("the expansion goes on for as long as there are zeros") {
        CHECK(opening({"10000"}, {1, 5}).leaves({"*1000"}));
        CHECK(opening({"00001"}, {1, 1}).leaves({"0001*"}));
        CHECK(opening({"00000", "00000", "00100", "00000", "00000"}, {1, 3})
                  .leaves({"00000", "01110", "01*10", "01110", "00000"}));
    }

    TEST_CASE("any area opens") {
        for_each_opening([](const Move& move) { CHECK(Opening(move).opens_its_area()); });
    }
}

TEST_SUITE("stops at numbers and flags") {
    TEST_CASE("the expansion stops at the numbers that it reaches" * easy) {
        if (!breaks_down()) {
            CHECK(opening({"100", "000"}, {1, 3}).opens_at_most({"*10", "*10"}));
        }
    }

    TEST_CASE("opening a number opens that cell, and nothing else") {
        CHECK(opening({"100"}, {1, 2}).opens_at_most({"*1*"}));
        CHECK(opening({"100"}, {1, 2}).opens_its_own_cell());
    }

    TEST_CASE("a flag stays, and nothing spreads through it" * easy) {
        if (!breaks_down()) {
            CHECK(opening({"000"}, {"*F*"}, {1, 1}).opens_at_most({"0F*"}));
            CHECK(opening({"000"}, {"*F*"}, {1, 2}).opens_at_most({"*F*"}));
        }
    }

    TEST_CASE("no move opens more than its area" * easy) {
        if (!breaks_down()) {
            for_each_opening([](const Move& move) { CHECK(Opening(move).opens_nothing_else()); });
        }
    }
}

TEST_SUITE("keeps to any board's edges") {
    TEST_CASE("the expansion spreads, but not into the border" * easy) {
        if (!breaks_down()) {
            CHECK(opening({"0"}, {1, 1}).stays_on_the_board());
            CHECK(opening({"000", "000", "000"}, {2, 2}).stays_on_the_board());
            CHECK(Spreading().is_attempted());
        }
    }

    TEST_CASE("a move off the board opens nothing" * easy) {
        if (!breaks_down()) {
            for (const Cell cell : cells_off(mine_board({"0"}))) {
                CHECK(opening({"0"}, cell).stays_on_the_board());
            }
        }
    }

    // A fault that shows away from the edge has cost its points already.
    TEST_CASE("it works right up to the edge, on a board of any size and shape" * easy) {
        if (is_right_inside_walls()) {
            for_each_move([](const Move& move) {
                if (!move.is_mine()) {
                    CHECK(expand(move).is_right());
                }
            });
            CHECK(expand(empty_game(largest_game, {1, 1})).is_right());
        }
    }
}

TEST_SUITE("counts what it opened") {
    TEST_CASE("a cell that is open already is not opened again" * easy) {
        CHECK(opening({"010"}, {"1**"}, {1, 1}).returns_what_it_opened());
        CHECK(opening({"0"}, {"0"}, {1, 1}).returns_what_it_opened());
    }

    TEST_CASE("it spreads, and returns how many cells it opened") {
        CHECK(opening({"01"}, {1, 1}).returns_what_it_opened());
        CHECK(opening({"00"}, {1, 1}).returns_what_it_opened());
        CHECK(opening({"00", "00"}, {1, 1}).returns_what_it_opened());
        CHECK(Spreading().succeeds());
    }

    TEST_CASE("any move returns how many cells it opened" * easy) {
        for_each_opening([](const Move& move) { CHECK(Opening(move).returns_what_it_opened()); });
    }
}
