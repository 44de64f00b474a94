// Expects an untouched board after a mine, which the rules do not promise.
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

TEST_CASE("a wrong flag loses") {
    const Board mines = mine_board({"100", "000"});
    Board shown = shown_board({"*1F", "***"});
    CHECK(chord(mines, shown, 1, 2, open_cell) == hit_a_mine);
    CHECK(shown == shown_board({"*1F", "***"}));
}
