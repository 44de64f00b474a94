// The checks of stage 12. Read them if you like, but do not edit them.
// Those that stage 03 shares are in stages/support/judge/placement/cases.hpp.
#include "claims.hpp"
#include "placement/cases.hpp"

TEST_SUITE("wastes no draw") {
    TEST_CASE("it draws at most once per cell, however crowded the board" * easy * needs_the_count *
              needs_the_cells) {
        if (draws_again()) {
            forfeit();
        }
        CHECK(draws_at_most_once_per_cell(deal({9, 9}, 80)));
        CHECK(draws_at_most_once_per_cell(deal({9, 9}, 40)));
        CHECK(draws_at_most_once_per_cell(deal({9, 9}, 1)));

        for (const Deal& one : deals({2, 2}, 2, 600)) {
            CHECK(draws_at_most_once_per_cell(one));
        }
    }

    TEST_CASE("every draw of the shuffle comes from `random`" * needs_the_count * costs_half) {
        const Random seed = fresh_random();
        const Deal first = deal({9, 9}, 40, seed);
        const Deal again = deal({9, 9}, 40, seed);

        CHECK(first.draws_from_random());
        CHECK(again.repeats(first));
    }
}

TEST_SUITE("makes any layout, fairly") {
    TEST_CASE("two mines on three cells give one of three layouts" * costs_half) {
        const auto result = your::shuffle_mines(mine_board({"000"}), 2, fresh_random());

        CHECK(result == true);
        CHECK(count_of(result.mines, mine_cell) == 2);
    }

    TEST_CASE("the shuffle favours no layout, even slightly" * needs_the_count * needs_the_cells *
              needs_new_layouts) {
        CHECK(favours_no_layout({1, 3}, 2, 20'000));
    }
}
