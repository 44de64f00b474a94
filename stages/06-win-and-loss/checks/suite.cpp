// The checks of stage 06. Read them if you like, but do not edit them.
//
// game_of takes a picture of `mines`, and then one of `shown`.
#include "claims.hpp"

TEST_SUITE("has_won sees a win") {
    TEST_CASE("has_won is true once every safe cell is open" * costs_half) {
        CHECK(your::has_won(mine_board({"10"}), shown_board({"*1"})) == true);
        CHECK(tells_a_win_from_a_new_game());
    }

    TEST_CASE("a flag on a mine does not spoil a win" * easy) {
        CHECK(your::has_won(mine_board({"10"}), shown_board({"F1"})) == true);
    }

    TEST_CASE("has_won is true for any finished game" * easy) {
        for (const Move& game : all_games()) {
            CHECK(your::has_won(game.mines, finished(game)) == true);
        }
    }
}

TEST_SUITE("has_won misses no safe cell") {
    TEST_CASE("has_won is false while a safe cell is hidden" * costs_half) {
        CHECK(your::has_won(mine_board({"100"}), shown_board({"*1*"})) == false);
        CHECK(your::has_won(mine_board({"100"}), shown_board({"**0"})) == false);
        CHECK(your::has_won(mine_board({"0", "1", "0"}), shown_board({"1", "*", "*"})) == false);
        CHECK(your::has_won(mine_board({"10", "00"}), shown_board({"*1", "11"})) == true);
    }

    TEST_CASE("a flagged cell is not open" * easy) {
        CHECK(your::has_won(mine_board({"10"}), shown_board({"*F"})) == false);
        CHECK(your::has_won(mine_board({"10"}), shown_board({"F*"})) == false);
    }

    TEST_CASE("one covered cell anywhere is enough for false" * easy) {
        for (const Move& game : all_games()) {
            const std::vector<Cell> left = cells_left(game.mines, game.shown);
            if (!left.empty()) {
                const Board won = finished(game);

                CHECK(your::has_won(game.mines, game.shown) == false);
                CHECK(your::has_won(game.mines, with_cell(won, left.front(), '*')) == false);
                CHECK(your::has_won(game.mines, with_cell(won, left.back(), '*')) == false);
            }
        }
    }
}

TEST_SUITE("refuses a bad move") {
    TEST_CASE("the same move twice does not win" * easy) {
        const Game game = game_of({"010"}, {"1**"});
        const auto turn = your::take_turn(game, 1, 1, open_one);

        CHECK(turn == Outcome::refused);
        CHECK(turn.game == game);
    }

    TEST_CASE("a move off the board is refused" * easy) {
        CHECK(changes_nothing_and_gives(Outcome::refused, new_game_of({"10"}), 0, 1));
        CHECK(changes_nothing_and_gives(Outcome::refused, new_game_of({"10"}), 1, 3));
        CHECK(changes_nothing_and_gives(Outcome::refused, new_game_of({"10"}), 99, 99));
    }

    TEST_CASE("a flag protects its cell, even over a mine" * easy) {
        CHECK(changes_nothing_and_gives(Outcome::refused, game_of({"10"}, {"F*"}), 1, 1));
        CHECK(changes_nothing_and_gives(Outcome::refused, game_of({"10"}, {"*F"}), 1, 2));
    }

    TEST_CASE("a move is refused only if it is bad") {
        CHECK(safe_move_is_not(Outcome::refused, 1, 1));
        CHECK(safe_move_is_not(Outcome::refused, 3, 3));

        for (const Move& move : turns_where(is_bad)) {
            const Game game = game_of(move.mines, move.shown);

            CHECK(changes_nothing_and_gives(Outcome::refused, game, move.row(), move.col()));
        }
    }
}

TEST_SUITE("loses on a mine") {
    TEST_CASE("a mine loses, and changes nothing" * easy) {
        CHECK(changes_nothing_and_gives(Outcome::lost, new_game_of({"000", "010", "000"}), 2, 2));
    }

    TEST_CASE("a safe cell does not lose" * easy) {
        CHECK(safe_move_is_not(Outcome::lost, 2, 2));
    }

    TEST_CASE("a mine at the end of a long row loses" * easy * relies_on("refuses a bad move")) {
        CHECK(your::take_turn(new_game_of({"00001"}), 1, 5, open_one) == Outcome::lost);
    }

    TEST_CASE("any mine loses" * easy * relies_on("refuses a bad move")) {
        for (const Move& move : turns_where(hits_a_mine)) {
            const Game game = game_of(move.mines, move.shown);

            CHECK(changes_nothing_and_gives(Outcome::lost, game, move.row(), move.col()));
        }
    }
}

// take_turn may ask has_won for the outcome, so the checks of the outcome rely on has_won.
TEST_SUITE("counts down to the win") {
    TEST_CASE("a safe move opens its cell, and counts it") {
        const auto turn = your::take_turn(new_game_of({"111", "000", "111"}), 2, 2, open_one);

        CHECK(turn.game.shown == shown_board({"***", "*6*", "***"}));
        CHECK(turn.game.safe_left == 2);
    }

    TEST_CASE("a move that opens several cells counts them all" * costs_half) {
        const auto turn = your::take_turn(new_game_of({"011", "000", "111"}), 2, 2, open_whole_row);

        CHECK(turn.game.shown == shown_board({"***", "354", "***"}));
        CHECK(turn.game.safe_left == 1);
    }

    TEST_CASE("the game goes on while a safe cell is hidden" * easy *
              relies_on("has_won is false while a safe cell is hidden") * costs_half) {
        const Game game = new_game_of({"111", "100", "111"});

        CHECK(your::take_turn(game, 2, 2, open_one) == Outcome::playing);
    }

    TEST_CASE("opening the last safe cell wins" * easy * relies_on("has_won sees a win") *
              costs_half) {
        const Game game = new_game_of({"111", "101", "111"});

        CHECK(your::take_turn(game, 2, 2, open_one) == Outcome::won);
    }

    TEST_CASE("any safe move is counted" * relies_on("refuses a bad move") *
              relies_on("loses on a mine") * relies_on("has_won sees a win") *
              relies_on("has_won misses no safe cell") * costs_half) {
        for (const Move& move : turns_where(opens_a_cell)) {
            const Game before = game_of(move.mines, move.shown);
            Game after = before;
            after.safe_left -= open_whole_row(after.mines, after.shown, move.row(), move.col());
            const auto turn = your::take_turn(before, move.row(), move.col(), open_whole_row);

            CHECK(turn.game == after);
            CHECK(turn == (after.safe_left == 0 ? Outcome::won : Outcome::playing));
        }
    }
}
