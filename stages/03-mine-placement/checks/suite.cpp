// The checks of stage 03. Read them if you like, but do not edit them.
// Those that stage 12 shares are in stages/support/judge/placement/cases.hpp.
#include "claims.hpp"
#include "placement/cases.hpp"

TEST_SUITE("makes any layout, fairly") {
    TEST_CASE("two mines on three cells give one of three layouts" * costs_half) {
        const auto result = your::place_mines(mine_board({"000"}), 2, fresh_random());

        CHECK(result == true);
        CHECK(count_of(result.mines, mine_cell) == 2);
    }
}

TEST_SUITE("refuses impossible counts") {
    TEST_CASE("one cell must stay safe" * easy) {
        const auto result = your::place_mines(mine_board({"000"}), 3, fresh_random());

        CHECK(result == false);
        CHECK(result.mines == mine_board({"000"}));
    }
}

TEST_SUITE("draws from the given Random") {
    TEST_CASE("the same seed gives the same layout of many mines" * easy * needs_no_crash *
              needs_a_mine) {
        const Random seed = fresh_random();
        const Deal first = deal({9, 9}, 40, seed);
        const Deal again = deal({9, 9}, 40, seed);

        CHECK(again.repeats(first));
    }
}
