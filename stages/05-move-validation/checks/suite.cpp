// The checks of stage 05. Read them if you like, but do not edit them.
#include "claims.hpp"

#include <climits>

TEST_SUITE("reads the two numbers") {
    TEST_CASE("two numbers make a position") {
        CHECK(your::parse_position("1 2") == Position{1, 2});
        CHECK(your::parse_position("16 30") == Position{16, 30});
        CHECK(your::parse_position("-1 99") == Position{-1, 99});
        CHECK(your::parse_position("007 -0") == Position{7, 0});
        CHECK(your::parse_position("-0 010") == Position{0, 10});
    }

    TEST_CASE("any two numbers that fit in an int are read") {
        for (const int row : {0, any_number(), any_number(), INT_MAX, INT_MIN}) {
            for (const int col : {0, any_number(), any_number(), INT_MAX, INT_MIN}) {
                CHECK(your::parse_position(line_of(row, " ", col)) == Position{row, col});
            }
        }
    }
}

TEST_SUITE("allows blanks and commas") {
    TEST_CASE("commas, tabs and extra spaces are blanks" * easy) {
        CHECK(accepts("3,4"));
        CHECK(accepts("  5 ,\t6 "));
        CHECK(accepts("7 8\r"));
        CHECK(tells_apart("3,4", "5,6"));
    }

    TEST_CASE("no kind of blank changes the result" * relies_on("reads the two numbers")) {
        for (const std::string blank : {" ", ",", "\t", "\r", "  ", ", ", " ,", ",,", " \r"}) {
            const Position cell{any_number(), any_number()};
            const std::string line = line_of(cell.row, blank, cell.col);

            CHECK(your::parse_position(line) == cell);
            CHECK(your::parse_position(blank + line) == cell);
            CHECK(your::parse_position(line + blank) == cell);
        }
    }
}

// Refusing counts only for a function that accepts a good line.
TEST_SUITE("refuses what is no number") {
    TEST_CASE("a line without two numbers is refused") {
        CHECK(accepts("1 2"));
        for (const char* line : {"a b", "1", "", "1 b", "a 1", "12", " , ", " 1", "1,", "-5 "}) {
            CHECK(your::parse_position(line) == std::nullopt);
        }
    }

    TEST_CASE("a word that is almost a number is refused" * easy) {
        for (const char* line : {"x2 1", "1 x2", "- 1", "1 -", "--1 1", "1 --1", "2x 1", "4- 1",
                                 "1.5 1", "5. 1", "1e3 1", "0x1 1", "3;4 1"}) {
            CHECK(your::parse_position(line) == std::nullopt);
        }
    }

    TEST_CASE("a number too large for an int is refused" * easy) {
        for (const std::string number :
             {"2147483648", "-2147483649", "4294967297", "99999999999999999999"}) {
            CHECK(your::parse_position(number + " 1") == std::nullopt);
            CHECK(your::parse_position("1 " + number) == std::nullopt);
            CHECK(your::parse_position(number + " 1 2") == std::nullopt);
            CHECK(your::parse_position("1 " + number + " 2") == std::nullopt);
        }
    }
}

TEST_SUITE("refuses anything more") {
    TEST_CASE("nothing may follow the two numbers") {
        CHECK(accepts("1 2"));
        for (const std::string more :
             {" 3", "x", " x", ",0", "\t-3 ", "-", ".5", ".", "e3", ";4"}) {
            CHECK(your::parse_position("1 2" + more) == std::nullopt);
        }
    }

    TEST_CASE("a third word is refused wherever it stands" * easy *
              relies_on("refuses what is no number")) {
        for (const std::string word : {"x", "x2", "-", "--1"}) {
            CHECK(your::parse_position(word + " 1 2") == std::nullopt);
            CHECK(your::parse_position("1 " + word + " 2") == std::nullopt);
            CHECK(your::parse_position("1 2 " + word) == std::nullopt);
        }
    }
}

TEST_SUITE("tells the cell's state") {
    TEST_CASE("a hidden cell may be opened" * easy) {
        CHECK(your::check_move(square_of('*'), 2, 2) == MoveCheck::ok);
    }

    TEST_CASE("an open cell is already_open" * easy) {
        for (char count = '0'; count <= '8'; ++count) {
            CHECK(your::check_move(square_of(count), 2, 2) == MoveCheck::already_open);
        }
    }

    TEST_CASE("a flag protects its cell") {
        CHECK(your::check_move(square_of('F'), 2, 2) == MoveCheck::flagged);
    }
}

TEST_SUITE("knows where the board ends") {
    TEST_CASE("a cell off the board is off_board" * easy) {
        for (const Move& move : moves_off_the_board()) {
            CHECK(your::check_move(move.shown, move.row(), move.col()) == MoveCheck::off_board);
        }
    }

    TEST_CASE("the corners are on the board") {
        CHECK(is_on_the_board(square_of('*'), 1, 1));
        CHECK(is_on_the_board(square_of('*'), 3, 3));
    }

    TEST_CASE("a cell at the edge is judged like one in the middle" *
              relies_on("tells the cell's state")) {
        for (const Move& move : playable_moves()) {
            CHECK(your::check_move(move.shown, move.row(), move.col()) == state_of(move.looks()));
        }
    }
}
