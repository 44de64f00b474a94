// The checks of stage 01. Read them if you like, but do not edit them.
//
// A size is {rows, cols} without the border, and a cell is {row, col}.
#include "calls.hpp"

TEST_SUITE("makes a board with a border") {
    TEST_CASE("a board is stored with a border on every side") {
        CHECK(made({1, 1}, '*') == Board(3, 3, '*'));
        CHECK(made({1, 1}, '0') == Board(3, 3, '0'));
    }

    TEST_CASE("make_board takes the rows first, then the columns") {
        CHECK(made({1, 2}, '0') == Board(3, 4, '0'));
        CHECK(made({2, 1}, '0') == Board(4, 3, '0'));
    }

    TEST_CASE("a board of any size is made") {
        for_each_size([](Size size) {
            const char fill = size.rows % 2 == 0 ? '*' : 'F';

            CHECK(made(size, fill) == filled_board(size, fill));
        });
    }
}

TEST_SUITE("counts rows and columns") {
    TEST_CASE("row_count and col_count leave the border out") {
        CHECK(rows_of({1, 2}) == 1);
        CHECK(cols_of({1, 2}) == 2);
        CHECK(rows_of({5, 3}) == 5);
        CHECK(cols_of({5, 3}) == 3);
    }

    TEST_CASE("the rows and columns of any board are counted") {
        for_each_size([](Size size) {
            CHECK(rows_of(size) == size.rows);
            CHECK(cols_of(size) == size.cols);
        });
    }
}

TEST_SUITE("accepts each playable cell") {
    TEST_CASE("each corner is playable" * easy) {
        CHECK(playable({2, 2}, {1, 1}) == true);
        CHECK(playable({2, 2}, {1, 2}) == true);
        CHECK(playable({2, 2}, {2, 1}) == true);
        CHECK(playable({2, 2}, {2, 2}) == true);
    }

    TEST_CASE("a board of any size and shape is playable from end to end" * easy) {
        // A bound that is wrong on a square board has cost its points already.
        const bool tries_every_cell = knows_both_bounds();
        for_each_size([&](Size size) {
            for (const Cell cell : cells_to_try(size)) {
                if (lies_on(size, cell) || tries_every_cell) {
                    CHECK(playable(size, cell) == lies_on(size, cell));
                }
            }
        });
    }

    TEST_CASE("not every cell is playable" * easy) {
        CHECK(refuses_some_cell());
    }
}

TEST_SUITE("refuses what is too small") {
    TEST_CASE("playable cells are numbered from 1" * easy) {
        if (breaks_down()) {
            return;
        }
        CHECK(playable({2, 2}, {0, 1}) == false);
        CHECK(playable({2, 2}, {1, 0}) == false);
        CHECK(playable({2, 2}, {-1, 1}) == false);
        CHECK(playable({2, 2}, {1, -1}) == false);
        CHECK(playable({5, 5}, {3, 3}) == true);
    }

    TEST_CASE("no row or column below 1 is playable on any board" * easy) {
        if (breaks_down()) {
            return;
        }
        for_each_size([](Size size) {
            for (const int small : {0, -1, -size.rows - size.cols}) {
                CHECK(playable(size, {small, size.cols}) == false);
                CHECK(playable(size, {size.rows, small}) == false);
            }
        });
    }
}

TEST_SUITE("refuses what is too large") {
    TEST_CASE("the far border, and all beyond it, is not playable" * easy) {
        if (breaks_down()) {
            return;
        }
        CHECK(playable({2, 2}, {3, 1}) == false);
        CHECK(playable({2, 2}, {1, 3}) == false);
        CHECK(playable({2, 2}, {99, 1}) == false);
        CHECK(playable({2, 2}, {1, 99}) == false);
        CHECK(playable({5, 5}, {3, 3}) == true);
    }

    TEST_CASE("no row or column past the last is playable on a square board" * easy) {
        if (breaks_down()) {
            return;
        }
        for_each_size([](Size size) {
            const int side = size.rows;
            for (const int large : {side + 1, side + 2, side + 100}) {
                CHECK(playable({side, side}, {large, side}) == false);
                CHECK(playable({side, side}, {side, large}) == false);
            }
        });
    }
}
