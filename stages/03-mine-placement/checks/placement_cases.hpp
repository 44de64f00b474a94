// The checks of stages 03 and 12. Read them if you like, but do not edit them.
//
// No check asks for one particular layout. Each asks for something that every right answer
// does, in however many deals it takes to be sure. place({2, 3}, 1) is one deal: it calls your
// function for 1 mine on an empty board of 2 rows and 3 columns.
#pragma once

#include "placement_fairness.hpp"

TEST_SUITE("draws from the given Random") {
    TEST_CASE("the layout comes from `random`, and from nothing else") {
        for (int run = 0; run < 8; ++run) {
            const Random seed = fresh_random();
            const Deal first = place({9, 9}, 1, seed);
            const Deal again = place({9, 9}, 1, seed);

            CHECK(first.draws_from_random());
            CHECK(again.repeats(first));
        }
    }
}

TEST_SUITE("picks playable cells") {
    TEST_CASE("a mine lands on a random playable cell") {
        CHECK(picks_by_chance());

        for (const Deal& deal : deals({2, 2}, 1, 40)) {
            CHECK(deal.keeps_to_playable_cells());
        }
    }

    TEST_CASE("on a board of any shape, the border stays clear" * easy) {
        for_each_size([](Size size) {
            const int count = size.rows * size.cols > 1 ? 1 : 0;
            for (const Deal& deal : deals(size, count, 6)) {
                CHECK(deal.keeps_to_playable_cells());
            }
        });
    }
}

TEST_SUITE("places exactly count mines") {
    TEST_CASE("the board gets as many mines as were asked for") {
        for (int count = 0; count <= 40; ++count) {
            const Deal deal = place({9, 9}, count);
            if (!deal.fails_another_criterion()) {
                CHECK(deal.has_its_count());
            }
        }
    }
}

TEST_SUITE("refuses impossible counts") {
    TEST_CASE("a board of two cells takes 0 or 1 mines, and no other count") {
        CHECK(place({1, 2}, 0).is_not_refused());
        CHECK(place({1, 2}, 1).is_not_refused());

        CHECK(place({1, 2}, 2).is_refused());
        CHECK(place({1, 2}, 3).is_refused());
        CHECK(place({1, 2}, -1).is_refused());
    }

    TEST_CASE("an impossible count is refused, and changes nothing" * easy) {
        CHECK(place({2, 2}, 1).is_not_refused());

        for_each_size([](Size size) {
            const int cells = size.rows * size.cols;
            for (const int count : {cells, cells + 1, -1, INT_MAX, INT_MIN}) {
                CHECK(place(size, count).is_refused());
            }
        });
    }
}

TEST_SUITE("makes any layout, fairly") {
    // Enough deals for a right answer to miss a cell less than once in ten billion seeds.
    TEST_CASE("every cell gets a mine now and then") {
        CHECK(reaches_every_cell({2, 2}, 1, 100));
        CHECK(reaches_every_cell({2, 3}, 1, 160));
        CHECK(reaches_every_cell({3, 2}, 2, 75));
        CHECK(reaches_every_cell({16, 30}, 300, 32));
    }

    TEST_CASE("every count on every small board, and many large ones") {
        for (const Size size : small_sizes()) {
            for (int count = 0; count < size.rows * size.cols; ++count) {
                CHECK(are_valid(deals(size, count, 4)));
            }
        }
        for (const Size size : seeded_sizes()) {
            const int cells = size.rows * size.cols;
            for (const int count : {1, cells / 5, cells - 1}) {
                CHECK(place(size, count).is_valid());
            }
        }
        CHECK(place(largest_game, largest_game.rows * largest_game.cols - 1).is_valid());
    }

    TEST_CASE("every layout is equally likely") {
        CHECK(favours_no_layout({2, 2}, 2, 10'000));
        CHECK(favours_no_layout({2, 3}, 3, 3'000));
        CHECK(spreads_evenly({16, 30}, 99, 100));
    }
}
