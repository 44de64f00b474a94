// The checks that stages 08 and 13 share. Read them if you like, but do not edit them.
//
// opening(mines, cell) calls your function in a new game, and opening(mines, shown, cell) in a
// game that has begun.
#pragma once

#include "expansion/progress.hpp"

TEST_SUITE("opens the whole area") {
    TEST_CASE("one cell opens, and the call comes to an end") {
        CHECK(opening({"0"}, {1, 1}).leaves({"0"}));
    }

    TEST_CASE("two zeros side by side both open, and then it stops") {
        CHECK(opening({"00"}, {1, 1}).leaves({"00"}));
        CHECK(opening({"00", "00"}, {2, 2}).leaves({"00", "00"}));
    }

    TEST_CASE("the number beside a 0 opens, and shows its own count" * costs_half) {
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
        for (const Move& move : small_openings()) {
            CHECK(Opening(move).opens_its_area());
        }
    }

    TEST_CASE("a small area causes no crash or endless loop" * easy) {
        CHECK(opening({"00", "00"}, {1, 1}).comes_to_an_end());
    }

    TEST_CASE("more than the chosen cell opens" * essential) {
        CHECK(spreads_at_all());
    }

    TEST_CASE("the expansion moves on from one 0 to the next" * more_than_a_start) {
        CHECK(spreads_step_by_step());
    }
}

// A function that cannot finish any area pays for that once, and not in every criterion.
inline const relies_on needs_an_end("a small area causes no crash or endless loop");

TEST_SUITE("stops at numbers and flags") {
    TEST_CASE("the expansion stops at the numbers that it reaches" * easy * needs_an_end) {
        CHECK(opening({"100", "000"}, {1, 3}).opens_at_most({"*10", "*10"}));
    }

    TEST_CASE("opening a number opens that cell, and nothing else" * easy * needs_an_end) {
        CHECK(opening({"100"}, {1, 2}).opens_at_most({"*1*"}));
    }

    TEST_CASE("the chosen cell opens, even if it is a number" * costs_half) {
        CHECK(opening({"100"}, {1, 2}).opens_its_own_cell());
    }

    TEST_CASE("a flag stays, and nothing spreads through it" * easy * needs_an_end) {
        CHECK(opening({"000"}, {"*F*"}, {1, 1}).opens_at_most({"0F*"}));
        CHECK(opening({"000"}, {"*F*"}, {1, 2}).opens_at_most({"*F*"}));
    }

    TEST_CASE("no move opens more than its area" * easy * needs_an_end *
              relies_on("any area opens")) {
        for (const Move& move : small_openings()) {
            CHECK(Opening(move).opens_nothing_else());
        }
    }
}

TEST_SUITE("keeps to any board's edges") {
    TEST_CASE("the expansion does not enter the border" * easy * needs_an_end) {
        CHECK(opening({"0"}, {1, 1}).stays_on_the_board());
        CHECK(opening({"00", "00"}, {1, 1}).stays_on_the_board());
    }

    TEST_CASE("a move off the board opens nothing" * easy * needs_an_end) {
        for (const Cell cell : cells_off(mine_board({"0"}))) {
            CHECK(opening({"0"}, cell).stays_on_the_board());
        }
    }

    TEST_CASE("most areas cause no crash or endless loop" * easy * Ceiling{60} *
              relies_on("opens the whole area")) {
        CHECK(most_calls_return({new_game(mine_board({"100", "000", "000"}), {3, 3}),
                                 new_game(mine_board({"000", "000", "001"}), {1, 1}),
                                 new_game(mine_board({"0001", "0000", "0000", "1000"}), {2, 2})}));
    }

    TEST_CASE("it works right up to the edge, on a board of any size and shape" * easy *
              relies_on("opens the whole area") * relies_on("stops at numbers and flags") *
              relies_on("counts what it opened")) {
        for (const Move& move : moves_where([](const Move& any) { return !any.is_mine(); })) {
            CHECK(play(move).is_right());
        }
        CHECK(play(empty_game(largest_game, {1, 1})).is_right());
    }

    TEST_CASE("a cell at the edge opens like one in the middle" * easy * needs_an_end) {
        CHECK(opening({"000", "010", "000"}, {1, 1}).is_not_refused_at_the_edge());
        CHECK(opening({"000", "010", "000"}, {3, 3}).is_not_refused_at_the_edge());
    }
}

TEST_SUITE("counts what it opened") {
    TEST_CASE("a cell that is open already is not opened again" * easy *
              relies_on("a move off the board opens nothing")) {
        CHECK(opening({"010"}, {"1**"}, {1, 1}).returns_what_it_opened());
        CHECK(opening({"0"}, {"0"}, {1, 1}).returns_what_it_opened());
        CHECK(opening({"00"}, {"0*"}, {1, 1}).opens_at_most({"0*"}));
    }

    TEST_CASE("it returns how many cells it opened" * easy) {
        CHECK(opening({"01"}, {1, 1}).returns_what_it_opened());
        CHECK(opening({"00"}, {1, 1}).returns_what_it_opened());
        CHECK(opening({"00", "00"}, {1, 1}).returns_what_it_opened());
    }

    TEST_CASE("any move returns how many cells it opened" * easy * needs_an_end *
              relies_on("any area opens") *
              relies_on("a cell that is open already is not opened again")) {
        for (const Move& move : small_openings()) {
            CHECK(Opening(move).returns_what_it_opened());
        }
    }
}
