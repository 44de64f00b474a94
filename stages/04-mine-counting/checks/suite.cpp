// The checks of stage 04. Read them if you like, but do not edit them.
#include "calls.hpp"

TEST_SUITE("counts up from 0") {
    TEST_CASE("a cell with no mine beside it counts 0" * easy) {
        CHECK(counted(mine_board({"0"}), {1, 1}).result == 0);
        CHECK(counted(mine_board({"000", "000", "000"}), {2, 2}).result == 0);
    }

    TEST_CASE("count_mines looks at the cells around") {
        CHECK(tries_to_count(mine_board({"111", "101", "111"}), {2, 2}));
    }

    TEST_CASE("an empty board of any size counts 0" * easy) {
        for_each_size([](Size size) {
            CHECK(counted(filled_board(size, safe_cell), {1, 1}).result == 0);
            CHECK(counted(filled_board(size, safe_cell), {size.rows, size.cols}).result == 0);
        });
    }
}

TEST_SUITE("sees all eight neighbours") {
    TEST_CASE("a mine is seen in each of the eight directions") {
        for (const Direction& step : directions()) {
            const Cell neighbour{2 + step.down, 2 + step.right};

            CHECK(count_rises_by(1, with_cell(no_mines, neighbour, mine_cell), {2, 2}));
        }
    }

    TEST_CASE("every neighbour counts, and nothing further away") {
        CHECK(count_rises_by(2, mine_board({"101"}), {1, 2}));
        CHECK(count_rises_by(1, mine_board({"0101"}), {1, 1}));
        CHECK(count_rises_by(8, mine_board({"111", "101", "111"}), {2, 2}));
    }

    TEST_CASE("the mines beside any cell are counted") {
        for_each_move([](const Move& move) {
            if (move.is_safe()) {
                CHECK(count_rises_by(mines_beside(move), move.mines, move.cell));
            }
        });
    }
}

TEST_SUITE("shows the count as a digit") {
    TEST_CASE("an opened cell shows its count as a digit" * easy) {
        if (!counting_breaks_down()) {
            CHECK(opens_with_its_count({"10"}, {1, 2}));
            CHECK(digit_depends_on_the_mines());
        }
    }

    TEST_CASE("open_cell opens one cell, even a 0, and returns 1" * easy) {
        if (!counting_breaks_down()) {
            CHECK(opens_with_its_count({"00"}, {1, 1}));
            CHECK(opens_with_its_count({"101"}, {1, 2}));
        }
    }

    TEST_CASE("any hidden cell opens" * easy) {
        if (!counting_breaks_down()) {
            for_each_move([](const Move& move) {
                if (move.is_safe() && move.looks() == hidden_cell) {
                    CHECK(opens_with_its_count(move));
                }
            });
        }
    }
}

TEST_SUITE("stays on the board") {
    TEST_CASE("a cell off the board is refused" * easy) {
        for_each_move([](const Move& move) {
            if (!move.is_playable()) {
                const Opening result = open_on(move.mines, move.shown, move.cell);

                CHECK(result.shown == move.shown);
                CHECK(result.opened == 0);
            }
        });
    }

    TEST_CASE("a cell on the board is not refused" * easy) {
        CHECK(accepts_a_hidden_cell());
    }
}

TEST_SUITE("opens only hidden cells") {
    TEST_CASE("a cell that is open already is refused" * easy) {
        CHECK(open_on(mine_board({"010"}), shown_board({"1**"}), {1, 1}).opened == 0);
        CHECK(open_on(mine_board({"0"}), shown_board({"0"}), {1, 1}).opened == 0);
    }

    TEST_CASE("a flagged cell is refused" * easy) {
        CHECK(open_on(mine_board({"0"}), shown_board({"F"}), {1, 1}).shown == shown_board({"F"}));
    }

    TEST_CASE("only a hidden cell is accepted") {
        CHECK(accepts_a_hidden_cell());
        for_each_move([](const Move& move) {
            if (move.is_safe() && move.looks() != hidden_cell) {
                const Opening result = open_on(move.mines, move.shown, move.cell);

                CHECK(result.shown == move.shown);
                CHECK(result.opened == 0);
            }
        });
    }
}
