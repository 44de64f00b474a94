// The checks of stage 01. Read them if you like, but do not edit them.
#include "harness/harness.hpp"

const Board two_by_two = shown_board({"**", "**"});
const Board five_by_five = filled_board({5, 5}, hidden_cell);

TEST_SUITE("makes a board with a border") {
    TEST_CASE("a board is stored with a border on every side") {
        CHECK(your::make_board(1, 1, '*') == Board(3, 3, '*'));
        CHECK(your::make_board(1, 1, '0') == Board(3, 3, '0'));
    }

    TEST_CASE("make_board takes the rows first, then the columns") {
        CHECK(your::make_board(1, 2, '0') == Board(3, 4, '0'));
        CHECK(your::make_board(2, 1, '0') == Board(4, 3, '0'));
    }

    TEST_CASE("a board of any size is made") {
        for (const Size size : all_sizes()) {
            const char fill = size.rows % 2 == 0 ? '*' : 'F';

            CHECK(your::make_board(size.rows, size.cols, fill) == filled_board(size, fill));
        }
    }
}

TEST_SUITE("counts rows and columns") {
    TEST_CASE("row_count and col_count leave the border out") {
        CHECK(your::row_count(shown_board({"**"})) == 1);
        CHECK(your::col_count(shown_board({"**"})) == 2);
        CHECK(your::row_count(shown_board({"**", "**", "**"})) == 3);
        CHECK(your::col_count(shown_board({"*", "*", "*"})) == 1);
    }

    TEST_CASE("the rows and columns of any board are counted") {
        for (const Size size : all_sizes()) {
            const Board board = filled_board(size, hidden_cell);

            CHECK(your::row_count(board) == size.rows);
            CHECK(your::col_count(board) == size.cols);
        }
    }

    TEST_CASE("counting causes no crash" * easy) {
        CHECK(your::row_count(two_by_two)->returned());
        CHECK(your::col_count(two_by_two)->returned());
    }
}

// is_playable may call the two counts. Their crash is not charged again in every criterion.
const relies_on the_counts("counting causes no crash");

TEST_SUITE("accepts each playable cell") {
    TEST_CASE("each corner is playable" * easy * the_counts * costs_half) {
        CHECK(your::is_playable(two_by_two, 1, 1) == true);
        CHECK(your::is_playable(two_by_two, 1, 2) == true);
        CHECK(your::is_playable(two_by_two, 2, 1) == true);
        CHECK(your::is_playable(two_by_two, 2, 2) == true);
    }

    TEST_CASE("a board of any size and shape is playable from end to end" * easy *
              relies_on("counts rows and columns")) {
        for (const Size size : all_sizes()) {
            const Board board = filled_board(size, hidden_cell);

            for (const Cell cell : cells_of(board)) {
                CHECK(your::is_playable(board, cell.row, cell.col) == true);
            }
        }
    }
}

TEST_SUITE("refuses what is too small") {
    TEST_CASE("playable cells are numbered from 1" * easy * the_counts) {
        CHECK(your::is_playable(two_by_two, 0, 1) == false);
        CHECK(your::is_playable(two_by_two, 1, 0) == false);
        CHECK(your::is_playable(two_by_two, -1, 1) == false);
        CHECK(your::is_playable(two_by_two, 1, -1) == false);
        CHECK(your::is_playable(five_by_five, 3, 3) == true);
    }

    TEST_CASE("no row or column below 1 is playable on any board" * easy * the_counts) {
        for (const Size size : all_sizes()) {
            const Board board = filled_board(size, hidden_cell);

            for (const Cell cell : cells_off(board)) {
                if (cell.row < 1 || cell.col < 1) {
                    CHECK(your::is_playable(board, cell.row, cell.col) == false);
                }
            }
        }
    }
}

TEST_SUITE("refuses what is too large") {
    TEST_CASE("the far border, and all beyond it, is not playable" * the_counts * costs_half) {
        CHECK(your::is_playable(two_by_two, 3, 1) == false);
        CHECK(your::is_playable(two_by_two, 1, 3) == false);
        CHECK(your::is_playable(two_by_two, 99, 1) == false);
        CHECK(your::is_playable(two_by_two, 1, 99) == false);
        CHECK(your::is_playable(five_by_five, 3, 3) == true);
    }

    TEST_CASE("no row or column past the last is playable on any board" * easy * the_counts *
              relies_on("accepts each playable cell") * relies_on("counts rows and columns")) {
        for (const Size size : all_sizes()) {
            const Board board = filled_board(size, hidden_cell);

            for (const Cell cell : cells_off(board)) {
                if (cell.row >= 1 && cell.col >= 1) {
                    CHECK(your::is_playable(board, cell.row, cell.col) == false);
                }
            }
        }
    }

    TEST_CASE("not every cell is playable" * easy * the_counts * at_most_half) {
        CHECK((your::is_playable(five_by_five, -9, -9) == false ||
               your::is_playable(five_by_five, 99, 99) == false));
    }
}
