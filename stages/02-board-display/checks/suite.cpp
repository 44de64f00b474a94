// The checks of stage 02. Read them if you like, but do not edit them.
//
// printed(board) is what your print_board writes. A Printout looks at one side of that text, for
// a board of the given size.
#include "claims.hpp"

TEST_SUITE("keeps to the exact layout") {
    TEST_CASE("one cell is printed under its label" * costs_half) {
        CHECK(printed(mine_board({"0"})) == text_of({"0 1", "1 0"}));
        CHECK(printed(shown_board({"F"})) == text_of({"0 1", "1 F"}));
    }

    TEST_CASE("the header numbers the columns" * costs_half) {
        CHECK(printed(shown_board({"*10"})) == text_of({"0 1 2 3", "1 * 1 0"}));
    }

    TEST_CASE("each row follows its number" * costs_half) {
        CHECK(printed(shown_board({"*", "1", "0"})) == text_of({"0 1", "1 *", "2 1", "3 0"}));
        CHECK(printed(shown_board({"*1", "F2"})) == text_of({"0 1 2", "1 * 1", "2 F 2"}));
    }

    TEST_CASE("any board of up to 9 rows and columns is printed exactly" *
              relies_on("numbers the columns") * relies_on("numbers the rows") *
              relies_on("prints the cells in order") * relies_on("fits a board of any shape")) {
        for (const Move& game : all_games()) {
            if (const Board board = board_of(game); field_width(board) == 1) {
                CHECK(printed(board) == layout_of(board));
            }
        }
    }
}

TEST_SUITE("numbers the columns") {
    TEST_CASE("the column numbers count up from 1" * easy) {
        CHECK(Printout({9, 9}).numbers_the_columns());
    }
}

TEST_SUITE("numbers the rows") {
    TEST_CASE("the row numbers count up from 1" * easy) {
        CHECK(Printout({9, 9}).numbers_the_rows());
    }
}

TEST_SUITE("prints the cells in order") {
    TEST_CASE("every cell is printed, row by row") {
        CHECK(Printout({9, 9}).has_the_cells());
    }
}

TEST_SUITE("fits a board of any shape") {
    TEST_CASE("the text changes with the size of the board") {
        const Printout smaller({3, 3});

        CHECK(Printout({6, 6}).differs_from(smaller));
    }

    TEST_CASE("the labels and the cells are both printed" * easy) {
        CHECK(Printout({9, 9}).has_labels_and_cells());
    }

    TEST_CASE("a wide or tall board has its column numbers" * easy *
              relies_on("numbers the columns")) {
        CHECK(Printout({3, 7}).numbers_the_columns());
        CHECK(Printout({7, 3}).numbers_the_columns());
    }

    TEST_CASE("a wide or tall board has its row numbers" * easy * relies_on("numbers the rows")) {
        CHECK(Printout({3, 7}).numbers_the_rows());
        CHECK(Printout({7, 3}).numbers_the_rows());
    }

    TEST_CASE("a wide or tall board has its cells" * relies_on("prints the cells in order")) {
        CHECK(Printout({3, 7}).has_the_cells());
        CHECK(Printout({7, 3}).has_the_cells());
    }
}

TEST_SUITE("lines up wide labels") {
    TEST_CASE("with 10 columns or 10 rows, every field is 2 wide" * easy) {
        CHECK(Printout({2, 10}).lines_up());
        CHECK(Printout({10, 2}).lines_up());
    }

    TEST_CASE("a large board follows the same layout rules" *
              relies_on("keeps to the exact layout")) {
        for (const Size size :
             {Size{1, 10}, Size{10, 1}, Size{1, 99}, Size{1, 100}, Size{100, 1}}) {
            const Board board = flagged_at_random(size);

            CHECK(printed(board) == layout_of(board));
        }
        for (const Move& game : all_games()) {
            if (const Board board = board_of(game); field_width(board) > 1) {
                CHECK(printed(board) == layout_of(board));
            }
        }
    }
}
