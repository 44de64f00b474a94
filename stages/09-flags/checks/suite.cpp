// The checks of stage 09. Read them if you like, but do not edit them.
#include "calls.hpp"

TEST_SUITE("flags a hidden cell") {
    TEST_CASE("a hidden cell gets a flag") {
        CHECK(toggle(shown_board({"F**", "***", "***"}), {2, 2}).shown ==
              shown_board({"F**", "*F*", "***"}));
    }

    TEST_CASE("only the chosen cell gets a flag") {
        for_each_inner_cell([](int side, Cell cell) {
            const Board before = square_of(hidden_cell, side);

            CHECK(toggle(before, cell).shown == with_cell(before, cell, flagged_cell));
        });
    }
}

TEST_SUITE("takes a flag off") {
    TEST_CASE("a toggle takes one flag off") {
        for_each_inner_cell([](int side, Cell cell) {
            const Board before = square_of(flagged_cell, side);
            const Observed after = toggle(before, cell).shown;
            const bool some_flag_came_off = count_of(*after->answer.board, hidden_cell) == 1;

            CHECK((some_flag_came_off || after == with_cell(before, cell, hidden_cell)));
        });
    }
}

TEST_SUITE("leaves open cells alone") {
    TEST_CASE("an open cell takes no flag" * easy) {
        for (char count = '0'; count <= '8'; ++count) {
            CHECK(toggle(square_of(count), {2, 2}).shown == square_of(count));
        }
    }
}

TEST_SUITE("says whether it toggled") {
    TEST_CASE("the result is true for a hidden cell or a flag, and false for an open cell") {
        for_each_inner_cell([](int side, Cell cell) {
            CHECK(toggle(square_of(hidden_cell, side), cell).accepted == true);
            CHECK(toggle(square_of(flagged_cell, side), cell).accepted == true);
            for (char count = '0'; count <= '8'; ++count) {
                CHECK(toggle(square_of(count, side), cell).accepted == false);
            }
        });
    }
}

TEST_SUITE("knows where the board ends") {
    TEST_CASE("a cell off the board takes no flag" * easy) {
        for_each_move([](const Move& move) {
            if (!move.is_playable()) {
                const Toggling result = toggle(move.shown, move.cell);

                CHECK(result.shown == move.shown);
                CHECK(result.accepted == false);
            }
        });
    }

    TEST_CASE("a cell at the edge is toggled like one in the middle" * easy) {
        for_each_move([](const Move& move) {
            if (move.is_playable()) {
                const Observed middle = toggle(square_of(move.looks()), {2, 2}).shown;
                const Toggling result = toggle(move.shown, move.cell);

                CHECK(result.shown == with_cell(move.shown, move.cell, middle->cell(2, 2)));
                CHECK(result.accepted == middle->answer.value);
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

    TEST_CASE("the largest board can be full of flags") {
        Board shown = filled_board(largest_game, hidden_cell);
        for (const Cell cell : cells_of(shown)) {
            shown[cell.row][cell.col] = flagged_cell;
        }

        CHECK(flags_counted_on(shown) == largest_game.rows * largest_game.cols);
    }
}
