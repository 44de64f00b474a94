// Reads a column that the board does not have.
#include "write_the_tests.hpp"

#include "board_pictures.hpp"
#include "mine_counting.hpp"

using namespace sweep;

TEST_CASE("a flagged 1 opens the rest") {
    Board shown = shown_board({"F1*"});
    chord(mine_board({"100"}), shown, 1, 2, open_cell);
    CHECK(shown[1][5] == '0');
}
