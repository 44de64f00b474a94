// The checks of stage 06. Read them if you like, but do not edit them.
//
// The first picture is always `mines`, and the second is `shown`.
#include "calls.hpp"

TEST_SUITE("has_won sees a win") {
    TEST_CASE("has_won is true once every safe cell is open") {
        CHECK(won_on({"10"}, {"*1"}) == true);
        CHECK(tells_a_win_from_a_new_game());
    }

    TEST_CASE("a flag on a mine does not spoil a win" * easy) {
        CHECK(won_on({"10"}, {"F1"}) == true);
    }

    TEST_CASE("has_won is true for any finished game" * easy) {
        for_each_game([](const Board& mines, const Board& shown) {
            CHECK(won_on(mines, finished(mines, shown)) == true);
        });
    }
}

TEST_SUITE("has_won misses no safe cell") {
    TEST_CASE("has_won is false while a safe cell is hidden") {
        CHECK(won_on({"100"}, {"*1*"}) == false);
        CHECK(won_on({"100"}, {"**0"}) == false);
        CHECK(won_on({"0", "1", "0"}, {"1", "*", "*"}) == false);
        CHECK(won_on({"10", "00"}, {"*1", "11"}) == true);
    }

    TEST_CASE("a flagged cell is not open" * easy) {
        CHECK(won_on({"10"}, {"*F"}) == false);
        CHECK(won_on({"10"}, {"F*"}) == false);
    }

    TEST_CASE("one covered cell anywhere is enough for false" * easy) {
        for_each_game([](const Board& mines, const Board& shown) {
            const std::vector<Cell> left = cells_left(mines, shown);
            if (!left.empty()) {
                const Board done = finished(mines, shown);

                CHECK(won_on(mines, shown) == false);
                CHECK(won_on(mines, with_cell(done, left.front(), hidden_cell)) == false);
                CHECK(won_on(mines, with_cell(done, left.back(), hidden_cell)) == false);
            }
        });
    }
}

TEST_SUITE("refuses a bad move") {
    TEST_CASE("the same move twice does not win" * easy) {
        CHECK(turn({"010"}, {"1**"}, {1, 1}).gives(Outcome::refused, 1, {"1**"}));
    }

    TEST_CASE("a move off the board is refused" * easy) {
        for (const Cell cell : {Cell{0, 1}, Cell{1, 3}, Cell{99, 99}}) {
            CHECK(turn({"10"}, {"**"}, cell).gives(Outcome::refused, 1, {"**"}));
        }
    }

    TEST_CASE("a flag protects its cell, even over a mine" * easy) {
        CHECK(turn({"10"}, {"F*"}, {1, 1}).gives(Outcome::refused, 1, {"F*"}));
        CHECK(turn({"10"}, {"*F"}, {1, 2}).gives(Outcome::refused, 1, {"*F"}));
    }

    TEST_CASE("a move is refused only if it is bad") {
        for_each_turn([](const Move& move) {
            if (move.looks() == hidden_cell) {
                CHECK(is_not(Outcome::refused, move));
            } else {
                CHECK(turn(move).changes_nothing_and_gives(Outcome::refused));
            }
        });
    }
}

TEST_SUITE("loses on a mine") {
    TEST_CASE("a mine loses, and changes nothing" * easy) {
        CHECK(turn({"000", "010", "000"}, {"***", "***", "***"}, {2, 2})
                  .changes_nothing_and_gives(Outcome::lost));
    }

    TEST_CASE("any mine loses, and nothing else does" * easy) {
        for_each_turn([](const Move& move) {
            if (move.looks() == hidden_cell && move.is_mine()) {
                CHECK(turn(move).loses_unless_refused());
            } else if (move.looks() == hidden_cell) {
                CHECK(is_not(Outcome::lost, move));
            }
        });
    }
}

TEST_SUITE("counts down to the win") {
    TEST_CASE("a safe move opens its cell, and the game goes on") {
        CHECK(turn({"111", "100", "111"}, {"***", "***", "***"}, {2, 2})
                  .gives(Outcome::playing, 1, {"***", "*7*", "***"}));
    }

    TEST_CASE("opening the last safe cell wins") {
        CHECK(turn({"111", "101", "111"}, {"***", "***", "***"}, {2, 2})
                  .gives(Outcome::won, 0, {"***", "*8*", "***"}));
    }

    TEST_CASE("a move that opens several cells counts them all") {
        CHECK(turn({"111", "000", "111"}, {"***", "***", "***"}, {2, 2}, open_whole_row)
                  .gives(Outcome::won, 0, {"***", "464", "***"}));
    }

    TEST_CASE("any safe move is counted" * easy) {
        for_each_turn([](const Move& move) {
            if (move.looks() == hidden_cell && move.is_safe()) {
                const Expected expected = expected_of(move, opener_for(move));
                const Turn result = turn(move, opener_for(move));

                // A move that is wrongly refused or lost has cost its points already.
                if (!result.is(Outcome::refused) && !result.is(Outcome::lost)) {
                    CHECK(result.gives(expected.outcome, expected.safe_left, expected.shown));
                }
            }
        });
    }
}
