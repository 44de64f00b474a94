// The checks of stage 13. Read them if you like, but do not edit them.
// Those that stage 08 shares are in stages/support/judge/expansion/cases.hpp.
#include "claims.hpp"
#include "expansion/cases.hpp"

TEST_SUITE("opens the whole area") {
    TEST_CASE("cells wait their turn, and none is forgotten" *
              relies_on("a cell at the edge opens like one in the middle") *
              relies_on("the expansion does not enter the border") *
              relies_on("stops at numbers and flags") *
              relies_on("the stack has room for a wide open board") * costs_half) {
        const Board mines = mine_board({"100", "000", "000"});
        const auto result = your::expand_with_stack(mines, all_hidden(mines), 3, 3);

        CHECK(result.shown == shown_board({"*10", "110", "000"}));
    }
}

TEST_SUITE("keeps a stack of its own") {
    TEST_CASE("it spreads without recursing" * easy) {
        const Method method = method_used();
        if (method.kind == Method::recursion) {
            forfeit();
        }
        CHECK(method.is_no_recursion());
    }

    TEST_CASE("a long strip opens, even on a small call stack" * relies_on("opens the whole area") *
              relies_on("keeps to any board's edges") * relies_on("stops at numbers and flags")) {
        for (const Move& move : strips(long_strip)) {
            CHECK(play_on_a_small_stack(move).shows_the_right_board());
        }
    }

    TEST_CASE("the stack has room for a wide open board" * easy * needs_an_end *
              relies_on("the expansion does not enter the border")) {
        for (const int side : {3, 9, 22}) {
            CHECK(has_room_for(empty_game({side, side}, {1, 1})));
            CHECK(has_room_for(empty_game({side, side}, {side / 2 + 1, side / 2 + 1})));
            CHECK(has_room_for(empty_game({side, side}, {side, side})));
        }
    }
}
