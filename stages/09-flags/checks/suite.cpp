// The checks of stage 09. Read them if you like, but do not edit them.
#include "calls.hpp"

TEST_SUITE("flags a hidden cell") {
    TEST_CASE("a hidden cell gets a flag") {
        CHECK(toggle(shown_board({"*"}), {1, 1}).shown == shown_board({"F"}));
        CHECK(toggle(shown_board({"F*"}), {1, 2}).shown == shown_board({"FF"}));
    }

    TEST_CASE("any hidden cell gets a flag, and the result is true") {
        for_each_move([](const Move& move) {
            if (move.looks() == hidden_cell) {
                const Toggling result = toggle(move.shown, move.cell);

                CHECK(result.shown == with_cell(move.shown, move.cell, flagged_cell));
                CHECK(result.accepted == true);
            }
        });
    }
}

TEST_SUITE("takes a flag off") {
    TEST_CASE("a second toggle takes the flag off") {
        CHECK(toggle(shown_board({"***", "*F*", "***"}), {2, 2}).shown ==
              shown_board({"***", "***", "***"}));
    }

    TEST_CASE("any flag comes off, and the result is true") {
        for_each_move([](const Move& move) {
            if (move.looks() == flagged_cell) {
                const Toggling result = toggle(move.shown, move.cell);

                CHECK(result.shown == with_cell(move.shown, move.cell, hidden_cell));
                CHECK(result.accepted == true);
            }
        });
    }
}

TEST_SUITE("leaves open cells alone") {
    TEST_CASE("an open cell takes no flag" * easy) {
        for_each_move([](const Move& move) {
            if (is_digit(move.looks())) {
                const Toggling result = toggle(move.shown, move.cell);

                CHECK(result.shown == move.shown);
                CHECK(result.accepted == false);
            }
        });
    }
}

TEST_SUITE("stays on the board") {
    TEST_CASE("a cell off the board is refused" * easy) {
        for_each_move([](const Move& move) {
            if (!move.is_playable()) {
                const Toggling result = toggle(move.shown, move.cell);

                CHECK(result.shown == move.shown);
                CHECK(result.accepted == false);
            }
        });
    }
}

TEST_SUITE("counts the flags") {
    TEST_CASE("count_flags counts the flags, and nothing else") {
        CHECK(flags_counted_on(shown_board({"*1"})) == 0);
        CHECK(flags_counted_on(shown_board({"F"})) == 1);
        CHECK(flags_counted_on(shown_board({"F2F", "*FF"})) == 4);
    }

    TEST_CASE("the flags of any game are counted") {
        for_each_game([](const Board& /*mines*/, const Board& shown) {
            CHECK(flags_counted_on(shown) == count_of(shown, flagged_cell));
        });
    }
}
