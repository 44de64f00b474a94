// The checks of stage 05. Read them if you like, but do not edit them.
#include "validation_calls.hpp"

#include <climits>

const Lines not_numbers = {"x", "x2", "-", "--1"};
const Lines too_large = {"2147483648", "-2147483649", "4294967297", "99999999999999999999"};
const Lines numbers_with_a_tail = {"2x", "4-", "1.5", "5.", "1e3", "0x1", "3;4"};

TEST_SUITE("reads the two numbers") {
    TEST_CASE("two numbers make a position") {
        CHECK(parsed("1 2") == position(1, 2));
        CHECK(parsed("16 30") == position(16, 30));
        CHECK(parsed("-1 99") == position(-1, 99));
        CHECK(parsed("007 -0") == position(7, 0));
        CHECK(parsed("-0 007") == position(0, 7));
    }

    TEST_CASE("any two numbers that fit in an int are read") {
        std::vector<int> numbers{0, 1, INT_MAX, INT_MIN};
        while (numbers.size() < 14) {
            numbers.push_back(any_number());
        }
        for (const int row : numbers) {
            for (const int col : numbers) {
                CHECK(parsed(std::to_string(row) + " " + std::to_string(col)) ==
                      position(row, col));
            }
        }
    }
}

// From here on, the numbers themselves need not be read rightly.
TEST_SUITE("allows blanks and commas") {
    TEST_CASE("commas, tabs and extra spaces are blanks" * easy) {
        CHECK(accepts("3,4"));
        CHECK(accepts("  5 ,\t6 "));
        CHECK(accepts("7 8\r"));
        CHECK(tells_apart("3,4", "5,6"));
    }

    TEST_CASE("no kind of blank changes the result" * easy) {
        for (int run = 0; run < 200; ++run) {
            const Lines words{any_numeral(), any_numeral()};
            const Observed plain = parsed(join(words, " "));

            CHECK(parsed(line_of(words)) == plain->answer);
        }
    }
}

// Refusing counts only for a function that accepts a good line.
TEST_SUITE("refuses what is no number") {
    TEST_CASE("a line without two numbers is refused") {
        CHECK(accepts("1 2"));
        for (const char* line : {"a b", "1", "", "1 b", "a 1", "12", " , "}) {
            CHECK(parsed(line) == nothing);
        }
    }

    TEST_CASE("a number too large for an int is refused" * easy) {
        for (const std::string& word : too_large) {
            CHECK(parsed(word + " 1") == nothing);
            CHECK(parsed("1 " + word) == nothing);
        }
    }

    TEST_CASE("one bad word spoils any line" * easy) {
        for (int run = 0; run < 60; ++run) {
            CHECK(parsed(line_of({any_numeral()})) == nothing);
            CHECK(parsed(line_of({any_numeral(), any_of(not_numbers)})) == nothing);
            CHECK(parsed(line_of({any_of(not_numbers), any_numeral()})) == nothing);
            CHECK(parsed(line_of({any_of(numbers_with_a_tail), any_numeral()})) == nothing);
        }
    }
}

TEST_SUITE("refuses anything more") {
    TEST_CASE("nothing may follow the two numbers") {
        CHECK(accepts("1 2"));
        for (const char* line : {"1 2 3", "1 2x", "1 2 x"}) {
            CHECK(parsed(line) == nothing);
        }
    }

    TEST_CASE("no kind of word may follow them, or stand between" * easy) {
        for (int run = 0; run < 60; ++run) {
            const std::string word = any_of(run % 3 == 0 ? too_large : not_numbers);

            CHECK(parsed(line_of({any_numeral(), any_of(numbers_with_a_tail)})) == nothing);
            CHECK(parsed(line_of({any_numeral(), any_numeral(), any_numeral()})) == nothing);
            CHECK(parsed(line_of({any_numeral(), any_numeral(), word})) == nothing);
            CHECK(parsed(line_of({any_numeral(), word, any_numeral()})) == nothing);
            CHECK(parsed(line_of({word, any_numeral(), any_numeral()})) == nothing);
        }
    }
}

TEST_SUITE("knows where the board ends") {
    TEST_CASE("a cell off the board is off_board" * easy) {
        const Board shown = shown_board({"*"});
        for (const Cell cell : {Cell{0, 1}, Cell{1, 0}, Cell{2, 1}, Cell{1, 2}, Cell{99, 99}}) {
            CHECK(checked(shown, cell) == off_board);
        }
        for_each_move([](const Move& move) {
            if (!move.is_playable()) {
                CHECK(checked(move.shown, move.cell) == off_board);
            }
        });
    }

    TEST_CASE("a cell at the edge is judged like one in the middle") {
        const Observed middle = checked_among_its_like(hidden_cell);
        CHECK(middle.holds(!middle->gave(off_board), {"check.on-the-board"}));

        for_each_move([](const Move& move) {
            if (move.is_playable()) {
                const Answer in_the_middle = checked_among_its_like(move.looks())->answer;

                CHECK(checked(move.shown, move.cell) == in_the_middle);
            }
        });
    }
}

TEST_SUITE("tells the cell's state") {
    TEST_CASE("a hidden cell may be opened" * easy) {
        CHECK(checked_among_its_like('*') == ok);
    }

    TEST_CASE("an open cell is already_open" * easy) {
        for (char count = '0'; count <= '8'; ++count) {
            CHECK(checked_among_its_like(count) == already_open);
        }
    }

    TEST_CASE("a flag protects its cell") {
        CHECK(checked_among_its_like('F') == flagged);
    }
}
