// The checks of stage 02. Read them if you like, but do not edit them.
//
// The first suite compares the whole text. Each of the others looks at one aspect of it.
#include "printout.hpp"

constexpr Size usual_size{9, 9};

TEST_SUITE("keeps to the exact layout") {
    TEST_CASE("one cell is printed under its label") {
        CHECK(printed(mine_board({"0"})) == text_of({"0 1", "1 0"}));
        CHECK(printed(shown_board({"F"})) == text_of({"0 1", "1 F"}));
    }

    TEST_CASE("the header numbers the columns") {
        CHECK(printed(shown_board({"*10"})) == text_of({"0 1 2 3", "1 * 1 0"}));
    }

    TEST_CASE("each row follows its number") {
        CHECK(printed(shown_board({"*", "1", "0"})) == text_of({"0 1", "1 *", "2 1", "3 0"}));
        CHECK(printed(shown_board({"*1", "F2"})) == text_of({"0 1 2", "1 * 1", "2 F 2"}));
    }

    TEST_CASE("any board of up to 9 rows and columns is printed exactly") {
        for_each_board([](const Board& board) {
            if (longer_side(size_of(board)) <= 9) {
                CHECK(printed(board) == layout_of(board));
            }
        });
    }
}

TEST_SUITE("numbers the columns") {
    TEST_CASE("the column numbers count up from 1" * easy) {
        CHECK(Printout(flagged_at_random(usual_size)).numbers_the_columns());
    }
}

TEST_SUITE("numbers the rows") {
    TEST_CASE("the row numbers count up from 1" * easy) {
        CHECK(Printout(flagged_at_random(usual_size)).numbers_the_rows());
    }
}

TEST_SUITE("prints the cells in order") {
    TEST_CASE("every cell is printed, row by row") {
        for (int run = 0; run < 5; ++run) {
            CHECK(Printout(flagged_at_random(usual_size)).has_the_cells());
        }
    }
}

TEST_SUITE("fits a board of any shape") {
    TEST_CASE("what works on 9 x 9 works on a smaller board, wide or tall") {
        const Printout usual(flagged_at_random(usual_size));
        CHECK(usual.is_a_board());

        for (int rows = 2; rows <= 9; ++rows) {
            for (int cols = 2; cols <= 9; ++cols) {
                const Printout other(flagged_at_random({rows, cols}));

                CHECK((!usual.numbers_the_columns() || other.numbers_the_columns()));
                CHECK((!usual.numbers_the_rows() || other.numbers_the_rows()));
                CHECK((!usual.has_the_cells() || other.has_the_cells()));
            }
        }
    }
}

TEST_SUITE("lines up wide labels") {
    TEST_CASE("with 10 columns or 10 rows, every field is 2 wide") {
        CHECK(Printout(flagged_at_random(usual_size)).is_a_board());

        CHECK(Printout(shown_board({"********FF"})).lines_up());
        CHECK(Printout(filled_board({10, 1}, hidden_cell)).lines_up());
    }

    TEST_CASE("a large board is printed as exactly as a small one" * easy) {
        const Board small = shown_board({"*10", "F21"});
        if (printed(small) != layout_of(small)) {
            return; // that is the first suite's business
        }
        for_each_board([](const Board& board) {
            if (longer_side(size_of(board)) > 9) {
                CHECK(printed(board) == layout_of(board));
            }
        });
        for (const Size size :
             {Size{1, 10}, Size{10, 1}, Size{1, 99}, Size{1, 100}, Size{100, 1}}) {
            const Board board = flagged_at_random(size);
            CHECK(printed(board) == layout_of(board));
        }
    }
}
