// Is content with any number above 0, and never looks at the board.
#include "write_the_tests.hpp"

#include "board_pictures.hpp"
#include "mine_counting.hpp"

using namespace sweep;

TEST_CASE("something opens") {
    const Board mines = mine_board({"100", "000", "000"});
    Board shown = shown_board({"F**", "*1*", "***"});
    CHECK(chord(mines, shown, 2, 2, open_cell) > 0);
}
