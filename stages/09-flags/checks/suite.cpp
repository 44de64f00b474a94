// The checks of stage 09. Read them if you like, but do not edit them.
#include "claims.hpp"

TEST_SUITE("flags a hidden cell") {
    TEST_CASE("a hidden cell gets a flag") {
        const Board shown = shown_board({"F**", "***", "***"});

        CHECK(your::toggle_flag(shown, 2, 2).shown == shown_board({"F**", "*F*", "***"}));
    }

    TEST_CASE("a flag is placed, or at least counted" * more_than_a_start) {
        CHECK(places_or_counts_a_flag());
    }

    TEST_CASE("only the chosen cell gets a flag") {
        for (const Move& move : inner_moves_among(hidden_cell)) {
            const auto result = your::toggle_flag(move.shown, move.row(), move.col());

            CHECK(result.shown == with_cell(move.shown, move.cell, flagged_cell));
        }
    }
}

TEST_SUITE("takes a flag off") {
    TEST_CASE("a flagged cell is hidden again") {
        const Board shown = shown_board({"*F*", "FFF", "*F*"});

        CHECK(your::toggle_flag(shown, 2, 2).shown == shown_board({"*F*", "F*F", "*F*"}));
    }

    TEST_CASE("a toggle takes one flag off" * relies_on("flags a hidden cell")) {
        for (const Move& move : inner_moves_among(flagged_cell)) {
            const auto result = your::toggle_flag(move.shown, move.row(), move.col());

            CHECK(result.shown == with_cell(move.shown, move.cell, hidden_cell));
        }
    }
}

TEST_SUITE("leaves open cells alone") {
    TEST_CASE("an open cell takes no flag" * easy) {
        for (char count = '0'; count <= '8'; ++count) {
            CHECK(your::toggle_flag(square_of(count), 2, 2).shown == square_of(count));
        }
    }
}

TEST_SUITE("says whether it toggled") {
    TEST_CASE("the result is true for a hidden cell or a flag, and false for an open cell" *
              costs_half) {
        CHECK(your::toggle_flag(square_of('*'), 2, 2) == true);
        CHECK(your::toggle_flag(square_of('F'), 2, 2) == true);
        CHECK(your::toggle_flag(square_of('1'), 2, 2) == false);
    }

    TEST_CASE("the result is right for any cell" * relies_on("takes a flag off") *
              relies_on("leaves open cells alone")) {
        for (const char looks : std::string("*F012345678")) {
            for (const Move& move : inner_moves_among(looks)) {
                CHECK(your::toggle_flag(move.shown, move.row(), move.col()) == !is_digit(looks));
            }
        }
    }

    TEST_CASE("true means that the hidden cell has changed" * easy) {
        CHECK(flags_if_it_says_so());
    }
}

TEST_SUITE("knows where the board ends") {
    TEST_CASE("a cell off the board takes no flag" * easy) {
        for (const Move& move : moves_off_the_board()) {
            const auto result = your::toggle_flag(move.shown, move.row(), move.col());

            CHECK(result.shown == move.shown);
            CHECK(result == false);
        }
    }

    TEST_CASE("a cell at the edge is toggled like one in the middle" * easy) {
        for (const Move& move : playable_moves()) {
            const auto in_the_middle = your::toggle_flag(square_of(move.looks()), 2, 2);
            const auto result = your::toggle_flag(move.shown, move.row(), move.col());

            CHECK(result.shown == with_cell(move.shown, move.cell, in_the_middle->cell(2, 2)));
            CHECK(result == in_the_middle);
        }
    }

    TEST_CASE("not every cell is refused" * easy) {
        CHECK(accepts_some_cell());
    }
}

TEST_SUITE("counts the flags") {
    TEST_CASE("count_flags counts the flags, and nothing else") {
        CHECK(your::count_flags(shown_board({"*1"})) == 0);
        CHECK(your::count_flags(shown_board({"F"})) == 1);
        CHECK(your::count_flags(shown_board({"F2F", "*FF"})) == 4);
    }

    TEST_CASE("the flags of any game are counted") {
        for (const Move& game : all_games()) {
            CHECK(your::count_flags(game.shown) == count_of(game.shown, flagged_cell));
        }
    }

    TEST_CASE("the largest board can be full of flags") {
        const Board shown = shown_board_of(largest_game, flagged_cell);

        CHECK(your::count_flags(shown) == largest_game.rows * largest_game.cols);
    }
}
