// The checks that stages 03 and 12 share. Read them if you like, but do not edit them.
//
// No check asks for one particular layout. Each asks for something that every right answer
// does, in however many deals it takes to be sure. deal({2, 3}, 1) calls your function for
// 1 mine on an empty board of 2 rows and 3 columns.
#pragma once

#include "placement/fairness.hpp"

TEST_SUITE("places exactly count mines") {
    TEST_CASE("some mine is placed" * essential) {
        CHECK(places_some_mine());
    }
}

TEST_SUITE("makes any layout, fairly") {
    TEST_CASE("chance decides where the mines go" * more_than_a_start) {
        CHECK(picks_by_chance());
    }

    TEST_CASE("a possible count causes no crash" * easy) {
        CHECK(deal({1, 2}, 1).does_not_crash());
        CHECK(deal({2, 1}, 1).does_not_crash());
        CHECK(deal({9, 9}, 80).does_not_crash());
    }
}

// A crash loses all that the call had done. It is not charged again in every criterion.
inline const relies_on needs_no_crash("a possible count causes no crash");

// A call that places no mine has nothing to draw.
inline const relies_on needs_a_mine("one mine is placed, call after call");

// Layouts can be compared only if they have the right number of mines, on playable cells.
inline const relies_on needs_the_count("places exactly count mines");
inline const relies_on needs_the_cells("picks playable cells");

TEST_SUITE("draws from the given Random") {
    TEST_CASE("the layout comes from `random`, and from nothing else" * needs_no_crash *
              needs_a_mine) {
        for (int run = 0; run < 8; ++run) {
            const Random seed = fresh_random();
            const Deal first = deal({9, 9}, 1, seed);
            const Deal again = deal({9, 9}, 1, seed);

            CHECK(first.draws_from_random());
            CHECK(again.repeats(first));
        }
    }

    TEST_CASE("the next call gives another layout" * easy * needs_no_crash * needs_the_count *
              needs_the_cells) {
        const Deal first = deal({9, 9}, 40);

        CHECK(deal({9, 9}, 40, first.random_after).differs_from(first));
    }
}

TEST_SUITE("picks playable cells") {
    TEST_CASE("on a board of any shape, the border stays clear" * easy * needs_no_crash) {
        for (const Size size : all_sizes()) {
            const int count = size.rows * size.cols > 1 ? 1 : 0;
            for (const Deal& one : deals(size, count, 6)) {
                CHECK(one.keeps_to_playable_cells());
            }
        }
    }

    TEST_CASE("no cell beyond the border is used" * easy) {
        CHECK(deal({9, 9}, 60).stays_in_the_array());
    }
}

TEST_SUITE("places exactly count mines") {
    TEST_CASE("the board gets as many mines as were asked for" *
              relies_on("no cell beyond the border is used") *
              relies_on("a large count is accepted if it fits")) {
        for (const int count : {0, 1, 2, 3, 10, 20, 30, 40}) {
            CHECK(deal({9, 9}, count).has_its_count());
        }
    }

    TEST_CASE("one mine is placed, call after call" * easy * needs_no_crash *
              relies_on("no cell beyond the border is used")) {
        for (const Deal& one : deals({9, 9}, 1, 3)) {
            CHECK((one.placed() > 0 || one.has_its_count()));
        }
    }
}

TEST_SUITE("refuses impossible counts") {
    TEST_CASE("a count of 0 is accepted" * easy) {
        CHECK(deal({1, 2}, 0).is_not_refused());
    }

    TEST_CASE("a board of two cells takes 1 mine, but not 2, 3 or -1") {
        CHECK(deal({1, 2}, 1).is_not_refused());

        CHECK(deal({1, 2}, 2).is_refused());
        CHECK(deal({1, 2}, 3).is_refused());
        CHECK(deal({1, 2}, -1).is_refused());
    }

    TEST_CASE("a large count is accepted if it fits" * easy) {
        CHECK(deal({9, 9}, 40).is_not_refused());
    }

    TEST_CASE("an impossible count is refused, and changes nothing" * easy) {
        for (const Size size : all_sizes()) {
            const int cells = size.rows * size.cols;
            for (const int count : {cells, cells + 1, -1, INT_MAX, INT_MIN}) {
                CHECK(deal(size, count).is_refused());
            }
        }
    }
}

// A layout that never changes is no bias as well.
inline const relies_on needs_new_layouts("the next call gives another layout");

TEST_SUITE("makes any layout, fairly") {
    // Enough deals for a right answer to miss a cell less than once in ten billion seeds.
    TEST_CASE("every cell gets a mine now and then" * needs_the_count * needs_the_cells *
              needs_new_layouts) {
        CHECK(reaches_every_cell({2, 2}, 1, 100));
        CHECK(reaches_every_cell({2, 3}, 1, 160));
        CHECK(reaches_every_cell({3, 2}, 2, 75));
        CHECK(reaches_every_cell({16, 30}, 300, 32));
    }

    TEST_CASE("every possible count works, on small boards and large ones" * costs_half) {
        for (const Size size : small_sizes()) {
            for (int count = 0; count < size.rows * size.cols; ++count) {
                CHECK(are_valid(deals(size, count, 2)));
            }
        }
        for (const Size size : seeded_sizes()) {
            CHECK(deal(size, size.rows * size.cols / 5).is_valid());
            CHECK(deal(size, size.rows * size.cols - 1).is_valid());
        }
        CHECK(deal(largest_game, largest_game.rows * largest_game.cols - 1).is_valid());
    }

    TEST_CASE("every layout is equally likely" * needs_the_count * needs_the_cells *
              needs_new_layouts) {
        CHECK(favours_no_layout({2, 2}, 2, 10'000));
        CHECK(favours_no_layout({2, 3}, 3, 3'000));
        CHECK(spreads_evenly({16, 30}, 99, 100));
    }
}
