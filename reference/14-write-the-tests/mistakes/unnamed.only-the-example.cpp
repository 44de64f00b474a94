// Right, but one board cannot show every bug.
#include "write_the_tests.hpp"

#include "board_pictures.hpp"
#include "mine_counting.hpp"

using namespace sweep;

TEST_CASE("a flagged 1 opens the rest") {
    const Board mines = mine_board({"100"});
    Board shown = shown_board({"F1*"});
    CHECK(chord(mines, shown, 1, 2, open_cell) == 1);
    CHECK(shown == shown_board({"F10"}));
}
