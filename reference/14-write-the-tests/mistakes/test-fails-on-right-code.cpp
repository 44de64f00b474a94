// Expects every opened cell to show 0.
#include "write_the_tests.hpp"

#include "board_pictures.hpp"
#include "mine_counting.hpp"

using namespace sweep;

TEST_CASE("a flagged 1 opens its seven other neighbours") {
    const Board mines = mine_board({"100", "000", "000"});
    Board shown = shown_board({"F**", "*1*", "***"});
    CHECK(chord(mines, shown, 2, 2, open_cell) == 7);
    CHECK(shown == shown_board({"F10", "110", "000"}));
}

TEST_CASE("the row below opens too") {
    const Board mines = mine_board({"100", "000"});
    Board shown = shown_board({"F1*", "***"});
    CHECK(chord(mines, shown, 1, 2, open_cell) == 4);
    CHECK(shown == shown_board({"F10", "000"}));
}
