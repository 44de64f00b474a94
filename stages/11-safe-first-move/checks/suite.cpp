// The checks of stage 11. Read them if you like, but do not edit them.
//
// clear(mines, {1, 2}) calls your function for row 1 and column 2, on a copy of the board.
#include "calls.hpp"

TEST_SUITE("draws from the given Random") {
    TEST_CASE("the same seed moves the mine to the same cell") {
        for (int run = 0; run < 8; ++run) {
            const Board mines = board_with_room(80);
            const Random seed = fresh_random();
            const Clearing first = clear(mines, middle, seed);
            const Clearing again = clear(mines, middle, seed);

            CHECK(first.draws_from_random());
            CHECK(again.repeats(first));
        }
    }
}

TEST_SUITE("clears the chosen cell") {
    TEST_CASE("the chosen cell is safe afterwards, every time") {
        for (int run = 0; run < 60; ++run) {
            CHECK(clear(board_with_room(6), middle).clears_the_cell());
        }
    }
}

TEST_SUITE("finds a random new home") {
    TEST_CASE("one safe cell gains the mine, and not always the same one") {
        const Board mines = board_with_room(40);
        for (int run = 0; run < 40; ++run) {
            const Clearing clearing = clear(mines, middle);

            // Other criteria judge a mine that stays, or lands in the border.
            if (!clearing.result->left(mines) && border_is_all(clearing.after(), safe_cell)) {
                CHECK(clearing.finds_a_new_home());
            }
        }
        CHECK(home_varies(mines, middle));
    }
}

TEST_SUITE("can pick any home, fairly") {
    TEST_CASE("the mine moves to the only safe cell, every time") {
        for (int run = 0; run < 60; ++run) {
            CHECK(clear(mine_board({"101"}), {1, 1}).moves_the_mine());
            CHECK(clear(mine_board({"11", "10"}), {1, 1}).moves_the_mine());
        }
    }

    TEST_CASE("one safe cell among hundreds is found") {
        const Board full = full_of_mines(largest_game);
        for (int row = 1; row <= largest_game.rows; ++row) {
            const Board mines = with_cell(full, {row, largest_game.cols}, safe_cell);

            CHECK(clear(mines, {1, 1}).moves_the_mine());
        }
    }

    TEST_CASE("on any board with room, the mine moves") {
        for_each_move([](const Move& move) {
            if (move.is_mine() && count_of(move.mines, safe_cell) > 0) {
                CHECK(clear(move.mines, move.cell).moves_the_mine());
            }
        });
    }

    TEST_CASE("every safe cell is equally likely to get the mine") {
        CHECK(favours_no_home(mine_board({"100"}), {1, 1}, 1000));
        CHECK(favours_no_home(mine_board({"011", "010"}), {1, 2}, 1500));
        CHECK(favours_no_home(mine_board({"00", "00", "01"}), {3, 2}, 1000));
    }
}

TEST_SUITE("leaves a safe cell alone") {
    TEST_CASE("a safe cell is left alone" * easy) {
        CHECK(clear(mine_board({"01"}), {1, 1}).changes_nothing_and_gives(true));

        for_each_move([](const Move& move) {
            if (move.is_safe()) {
                CHECK(clear(move.mines, move.cell).changes_nothing_and_gives(true));
            }
        });
    }
}

TEST_SUITE("gives up on a full board") {
    TEST_CASE("a board full of mines is left alone" * easy) {
        CHECK(clear(mine_board({"11"}), {1, 2}).changes_nothing_and_gives(false));

        for_each_size([](Size size) {
            const Board mines = full_of_mines(size);

            CHECK(clear(mines, {1, 1}).changes_nothing_and_gives(false));
            CHECK(clear(mines, {size.rows, size.cols}).changes_nothing_and_gives(false));
        });
    }
}
