// The checks of stage 15. Read them if you like, but do not edit them.
//
// solve() calls your deduce. In a picture of its answer, S is a cell that is proved safe, and M
// is a proved mine. A solver may find more than the picture shows, as long as it is certain.
#include "claims.hpp"
#include "puzzles.hpp"

const relies_on one_number("uses one number");
const relies_on the_edge("knows the board's edge");
const relies_on chains("builds on its proofs");
const relies_on two_numbers("compares two numbers");

TEST_SUITE("uses one number") {
    TEST_CASE("the covered cells around a 0 are safe" * easy) {
        CHECK(solve({"***", "*0*", "***"}).finds({"SSS", "S0S", "SSS"}));
    }

    TEST_CASE("a number with just enough covered cells has a mine in each" * easy) {
        CHECK(solve({"***", "*8*", "***"}).finds({"MMM", "M8M", "MMM"}));
    }

    TEST_CASE("any lone number proves all that it can, and no more") {
        for (const Board& shown : lone_numbers()) {
            const Solution solution = solve(shown);

            CHECK(solution.is_certain());
            CHECK(solution.finds_all(Reach::one_number));
        }
    }

    TEST_CASE("the answer depends on the numbers" * essential) {
        CHECK(reads_the_numbers());
    }
}

TEST_SUITE("knows the board's edge") {
    TEST_CASE("the border is never listed" * easy) {
        CHECK(solve({"0**"}).lists_only_playable_cells());
    }

    TEST_CASE("a number on the edge proves something" * easy) {
        CHECK(solves_one_of({{"1*"}, {"*", "1"}, {"*0"}, {"0", "*"}}));
    }

    TEST_CASE("the border is no place for a number's mines" * easy * one_number) {
        CHECK(solve({"1*"}).finds({"1M"}));
        CHECK(solve({"*", "1"}).finds({"M", "1"}));
        CHECK(solve({"*2*"}).finds({"M2M"}));

        for (const Size size : all_sizes()) {
            CHECK(solve(ringed_by_mines(size, {1, 1})).finds_all(Reach::one_number));
            CHECK(
                solve(ringed_by_mines(size, {size.rows, size.cols})).finds_all(Reach::one_number));
        }
    }
}

TEST_SUITE("treats a flag as hidden") {
    TEST_CASE("a flag proves nothing, and is judged like a hidden cell" * easy) {
        CHECK(flags_do_no_harm(shown_board({"F**", "*1*", "***"})));
        CHECK(flags_do_no_harm(shown_board({"F**", "*7*", "***"})));
        CHECK(flags_do_no_harm(shown_board({"F**", "*0*", "***"})));
    }

    TEST_CASE("flags change nothing, wherever they stand" * easy * one_number * the_edge) {
        CHECK(flags_do_no_harm(shown_board({"F1*"})));
        CHECK(flags_do_no_harm(shown_board({"1F*F0"})));

        for (int run = 0; run < 20; ++run) {
            CHECK(flags_do_no_harm(with_careless_flags(early_puzzle({4, 4}))));
        }
    }
}

TEST_SUITE("builds on its proofs") {
    TEST_CASE("a proved mine counts towards the other numbers that it touches" * easy) {
        CHECK(solves_one_of({{"1*1**"},
                             {"1", "*", "1", "*", "*"},
                             {"****", "*74*", "****"},
                             {"****", "*47*", "****"}}));
    }

    TEST_CASE("each proof leads on to the next, in any direction" * easy * one_number) {
        for (const Board& shown : turns_of({{"****", "*03*", "****"}, {"****", "*74*", "****"}})) {
            CHECK(solve(shown).finds_all(Reach::one_number));
        }
    }

    TEST_CASE("no fixed number of rounds is enough" * one_number * the_edge) {
        CHECK(solve({"0*1*1*1*1**"}).finds({"0S1M1S1M1S*"}));
        CHECK(solve({"**1*1*1*1*0"}).finds({"*S1M1S1M1S0"}));
        CHECK(solve({"*1*1*1*1*1*1*1*1*1*1*1*0"}).finds({"M1S1M1S1M1S1M1S1M1S1M1S0"}));

        for (int run = 0; run < 8; ++run) {
            CHECK(solve(seeded_chain()).finds_all(Reach::one_number));
        }
    }

    TEST_CASE("a long chain needs no 0 to start from" * easy * the_edge *
              relies_on("a number with just enough covered cells has a mine in each")) {
        CHECK(solve({"**1*1*1*1*1*1"}).finds({"*S1M1S1M1S1M1"}));
    }

    TEST_CASE("it proves more than one scan of single numbers can" * easy * more_than_a_start *
              one_number) {
        CHECK((solves_some_pair() || follows_a_proof_both_ways()));
    }
}

TEST_SUITE("compares two numbers") {
    TEST_CASE("two numbers, where one touches all the covered cells of the other" * easy) {
        CHECK(solves_some_pair());
    }

    TEST_CASE("such a pair proves all that it can and no more, whichever way it lies" * one_number *
              the_edge) {
        for (const Board& shown : turns_of({{"11*", "***"}, {"12*", "***"}, {"13*", "***"}})) {
            const Solution solution = solve(shown);

            CHECK(solution.is_certain());
            CHECK(solution.finds_all(Reach::two_numbers));
        }
    }
}

TEST_SUITE("proves all, guesses nothing") {
    TEST_CASE("nothing is claimed where nothing is certain" * easy * one_number * the_edge) {
        CHECK(solve({"*"}).is_right());
        CHECK(solve({"0"}).is_right());
        CHECK(solve({"*1*"}).is_right());
        CHECK(solve({"2*", "**"}).is_right());
        CHECK(solve({"**", "11"}).is_right());
        CHECK(solve({"***", "1*1"}).is_right());
        CHECK(solve({"****", "*12*"}).is_right());
    }

    TEST_CASE("two numbers that share only some of their covered cells" * one_number * the_edge *
              two_numbers) {
        CHECK(solve({"****", "*13*"}).finds({"S**M", "S13M"}));
        CHECK(solve({"****", "*42*"}).finds({"M**S", "M42S"}));
    }

    TEST_CASE("two numbers can share cells without being neighbours" * one_number * the_edge *
              two_numbers) {
        CHECK(solve({"1*4*", "****"}).finds({"1*4M", "S*MM"}));
        CHECK(solve({"**", "4*", "**", "1*"}).finds({"MM", "4M", "**", "1S"}));
    }

    TEST_CASE("what two numbers prove leads on to more" * easy * one_number * the_edge *
              two_numbers * chains) {
        CHECK(solve({"****", "11*1"}).finds({"**SM", "11S1"}));
        CHECK(solve({"******", "*11*11"}).finds({"S**S**", "S11S11"}));
    }

    TEST_CASE("every small puzzle, and many large ones" * costs_half) {
        CHECK(solve({"****", "*13*"}).is_right());
        CHECK(solve({"1*4*", "****"}).is_right());
        CHECK(solve({"******", "*11*11"}).is_right());

        for (const Board& shown : all_puzzles()) {
            CHECK(solve(shown).is_right());
        }
    }
}
