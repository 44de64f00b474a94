// The checks of stage 12: those of stage 03, in its placement_cases.hpp, and these.
#include "placement_cases.hpp"
#include "shuffle_draws.hpp"
#include "shuffle_placement.hpp"

const Placer placer{"shuffle_mines", shuffle_mines};

TEST_SUITE("wastes no draw") {
    TEST_CASE("it draws at most once per cell, however crowded the board" * easy) {
        if (draws_again()) {
            forfeit();
        }
        for (const int count : {80, 40, 1}) {
            CHECK(draws_at_most_once_per_cell(place({9, 9}, count)));
        }
        for (const Deal& deal : deals({2, 2}, 2, 600)) {
            CHECK(draws_at_most_once_per_cell(deal));
        }
    }

    TEST_CASE("every draw of the shuffle comes from `random`") {
        const Random seed = fresh_random();
        const Deal first = place({9, 9}, 40, seed);
        const Deal again = place({9, 9}, 40, seed);

        CHECK(first.draws_from_random());
        CHECK(again.repeats(first));
    }
}

TEST_SUITE("makes any layout, fairly") {
    TEST_CASE("the shuffle favours no layout, even slightly") {
        CHECK(favours_no_layout({1, 3}, 2, 20'000));
    }
}
