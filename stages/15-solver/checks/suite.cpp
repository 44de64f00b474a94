// The checks of stage 15. Read them if you like, but do not edit them.
//
// In a picture of an answer, S is a cell to be proved safe, and M one to be proved a mine.
// A solver may always find more than the picture shows, as long as it is certain.
//
// Some checks wait until an earlier criterion is met, so that one fault does not cost them all.
#include "puzzles.hpp"
#include "solver_calls.hpp"

using namespace sweep;

TEST_SUITE("uses one number") {
    TEST_CASE("the covered cells around a 0 are safe") {
        CHECK(Attempt({"***", "*0*", "***"}).finds({"SSS", "S0S", "SSS"}));
    }

    TEST_CASE("a number with just enough covered cells has a mine in each") {
        CHECK(Attempt({"***", "*8*", "***"}).finds({"MMM", "M8M", "MMM"}));
    }

    TEST_CASE("any lone number proves all that it can, and no more") {
        for (char number = '0'; number <= '8'; ++number) {
            const int side = 4 + seeded_random().below(4);
            const Cell cell{2 + seeded_random().below(side - 3), side - 1};
            const Attempt attempt(with_cell(filled_board({side, side}, hidden_cell), cell, number));

            CHECK(attempt.is_certain());
            CHECK(attempt.finds_all(Reach::one_number));
        }
    }
}

TEST_SUITE("knows the board's edge") {
    TEST_CASE("the border is never listed" * easy) {
        CHECK(solve({"0**"}).lists_only_playable_cells());
    }

    TEST_CASE("a number on the edge proves something") {
        CHECK(solves_one_of({{"1*"}, {"*", "1"}, {"*0"}, {"0", "*"}}));
    }

    TEST_CASE("the border is no place for a number's mines" * easy) {
        if (uses_one_number()) {
            CHECK(solve({"1*"}).finds({"1M"}));
            CHECK(solve({"*", "1"}).finds({"M", "1"}));
            CHECK(solve({"*2*"}).finds({"M2M"}));

            for_each_size([](Size size) {
                for (const Cell corner : {Cell{1, 1}, Cell{size.rows, size.cols}}) {
                    CHECK(solve(lone_number(size, corner)).finds_all(Reach::one_number));
                }
            });
        }
    }
}

TEST_SUITE("treats a flag as hidden") {
    TEST_CASE("a flag proves nothing, and is judged like a hidden cell") {
        CHECK(reads_the_numbers());

        CHECK(flags_do_no_harm(shown_board({"F1*"})));
        CHECK(flags_do_no_harm(shown_board({"1F*F0"})));
        CHECK(flags_do_no_harm(shown_board({"F**", "*0*", "***"})));
    }

    TEST_CASE("flags change nothing, wherever they stand" * easy) {
        for (int run = 0; run < 20; ++run) {
            CHECK(flags_do_no_harm(with_careless_flags(early_puzzle({4, 4}))));
        }
    }
}

TEST_SUITE("builds on its proofs") {
    TEST_CASE("a proved mine counts towards the other numbers that it touches") {
        CHECK(solves_one_of({{"1*1**"},
                             {"1", "*", "1", "*", "*"},
                             {"****", "*74*", "****"},
                             {"****", "*47*", "****"}}));
    }

    TEST_CASE("each proof leads on to the next, in any direction" * easy) {
        const auto check_chain = [](const Board& shown) {
            CHECK(solve(shown).finds_all(Reach::one_number));
        };
        if (uses_one_number()) {
            for_each_turn_of({"****", "*03*", "****"}, check_chain);
            for_each_turn_of({"****", "*74*", "****"}, check_chain);
        }
    }

    TEST_CASE("no fixed number of rounds is enough" * easy) {
        if (uses_one_number() && copes_with_the_edge()) {
            CHECK(solve({"0*1*1*1*1**"}).finds({"0S1M1S1M1S*"}));
            CHECK(solve({"**1*1*1*1*0"}).finds({"*S1M1S1M1S0"}));
            CHECK(solve({"*1*1*1*1*1*1*1*1*1*1*1*0"}).finds({"M1S1M1S1M1S1M1S1M1S1M1S0"}));

            for (int run = 0; run < 8; ++run) {
                CHECK(solve(seeded_chain()).finds_all(Reach::one_number));
            }
        }
    }
}

TEST_SUITE("compares two numbers") {
    TEST_CASE("two numbers, where one touches all the covered cells of the other") {
        CHECK(solves_one_of({{"***", "11*"},
                             {"***", "*11"},
                             {"1*", "3*", "**"},
                             {"*1", "*1", "**"},
                             {"*****", "*011*", "*****"}}));
    }

    TEST_CASE("such a pair proves all that it can and no more, whichever way it lies" * easy) {
        const auto check_pair = [](const Board& shown) {
            const Attempt attempt = solve(shown);

            CHECK(attempt.is_certain());
            CHECK(attempt.finds_all(Reach::two_numbers));
        };
        if (uses_one_number() && copes_with_the_edge()) {
            for_each_turn_of({"11*", "***"}, check_pair);
            for_each_turn_of({"12*", "***"}, check_pair);
            for_each_turn_of({"13*", "***"}, check_pair);
        }
    }
}

TEST_SUITE("proves all, guesses nothing") {
    TEST_CASE("nothing is claimed where nothing is certain" * easy) {
        CHECK(Attempt({"*"}).is_right());
        CHECK(Attempt({"0"}).is_right());
        CHECK(Attempt({"*1*"}).is_right());
        CHECK(Attempt({"2*", "**"}).is_right());
        CHECK(Attempt({"**", "11"}).is_right());
        CHECK(Attempt({"***", "1*1"}).is_right());
        CHECK(Attempt({"****", "*12*"}).is_right());
    }

    TEST_CASE("two numbers that share only some of their covered cells") {
        CHECK(Attempt({"****", "*13*"}).finds({"S**M", "S13M"}));
        CHECK(Attempt({"****", "*42*"}).finds({"M**S", "M42S"}));
    }

    TEST_CASE("two numbers can share cells without being neighbours") {
        CHECK(Attempt({"1*4*", "****"}).finds({"1*4M", "S*MM"}));
        CHECK(Attempt({"**", "4*", "**", "1*"}).finds({"MM", "4M", "**", "1S"}));
    }

    TEST_CASE("what two numbers prove leads on to more") {
        CHECK(Attempt({"****", "11*1"}).finds({"**SM", "11S1"}));
        CHECK(Attempt({"******", "*11*11"}).finds({"S**S**", "S11S11"}));
    }

    TEST_CASE("every small puzzle, and many large ones") {
        CHECK(Attempt({"****", "*13*"}).is_right());
        CHECK(Attempt({"1*4*", "****"}).is_right());
        CHECK(Attempt({"******", "*11*11"}).is_right());

        for_each_puzzle([](const Board& shown) { CHECK(Attempt(shown).is_right()); });
    }
}
