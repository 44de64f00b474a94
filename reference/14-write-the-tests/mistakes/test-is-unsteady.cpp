// The board is global, so a second run finds it open already.
#include "write_the_tests.hpp"

#include "board_pictures.hpp"
#include "mine_counting.hpp"

using namespace sweep;

Board shown = shown_board({"F1*"});

TEST_CASE("a flagged 1 opens the rest") {
    CHECK(chord(mine_board({"100"}), shown, 1, 2, open_cell) == 1);
}
