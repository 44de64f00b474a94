// One table of examples, under the first lines of doctest's own tutorial.
#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN
#include "doctest.h"

#include "board_pictures.hpp"
#include "mine_counting.hpp"
#include "recursive_expansion.hpp"
#include "write_the_tests.hpp"

namespace sweep {

void expect(Picture mines, Picture before, int row, int col, int value, Picture after) {
    Board shown = shown_board(before);
    REQUIRE_EQ(chord(mine_board(mines), shown, row, col, expand_recursively), value);
    if (shown != shown_board(after)) {
        FAIL("the board differs");
    }
}

TEST_CASE("chording") {
    SUBCASE("opens") {
        expect({"10", "00"}, {"F*", "*1"}, 2, 2, 2, {"F1", "11"});
        expect({"10", "00"}, {"F1", "**"}, 1, 2, 2, {"F1", "11"});
        expect({"1", "0", "0", "0"}, {"F", "1", "*", "*"}, 2, 1, 2, {"F", "1", "0", "0"});
    }
    SUBCASE("refuses") {
        expect({"100"}, {"*1*"}, 1, 2, 0, {"*1*"});
        expect({"100", "000"}, {"F1F", "***"}, 1, 2, 0, {"F1F", "***"});
        expect({"000"}, {"***"}, 1, 2, 0, {"***"});
    }
    SUBCASE("explodes") {
        expect({"100"}, {"*1F"}, 1, 2, hit_a_mine, {"*1F"});
    }
    SUBCASE("needs no flag for a 0") {
        Board shown = shown_board({"0**F"});
        CHECK(chord(mine_board({"0001"}), shown, 1, 1, open_cell) == 1);
    }
}

} // namespace sweep
