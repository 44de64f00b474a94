// Has no test with an opener that spreads.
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

TEST_CASE("too few flags open nothing") {
    const Board mines = mine_board({"101", "000"});
    Board shown = shown_board({"F2*", "***"});
    CHECK(chord(mines, shown, 1, 2, open_cell) == 0);
    CHECK(shown == shown_board({"F2*", "***"}));
}

TEST_CASE("too many flags open nothing") {
    const Board mines = mine_board({"100", "000"});
    Board shown = shown_board({"F1F", "***"});
    CHECK(chord(mines, shown, 1, 2, open_cell) == 0);
    CHECK(shown == shown_board({"F1F", "***"}));
}

TEST_CASE("a flag on the wrong cell sets off the mine") {
    const Board mines = mine_board({"100", "000"});
    Board shown = shown_board({"*1F", "***"});
    // The rules do not say which safe cells are open afterwards, so we do not ask.
    CHECK(chord(mines, shown, 1, 2, open_cell) == hit_a_mine);
}

TEST_CASE("only an open cell on the board can be chorded") {
    const Board mines = mine_board({"0001"});
    Board shown = shown_board({"***F"});
    CHECK(chord(mines, shown, 1, 1, open_cell) == 0);
    CHECK(chord(mines, shown, 1, 4, open_cell) == 0);
    CHECK(chord(mines, shown, 99, 99, open_cell) == 0);
    CHECK(shown == shown_board({"***F"}));
}

TEST_CASE("a 0 needs no flags") {
    const Board mines = mine_board({"000"});
    Board shown = shown_board({"*0*"});
    CHECK(chord(mines, shown, 1, 2, open_cell) == 2);
    CHECK(shown == shown_board({"000"}));
}

TEST_CASE("a flag that is no neighbour is not counted") {
    const Board mines = mine_board({"10001"});
    Board shown = shown_board({"F1**F"});
    CHECK(chord(mines, shown, 1, 2, open_cell) == 1);
    CHECK(shown == shown_board({"F10*F"}));
}

TEST_CASE("the last corner of a tall board is like any other cell") {
    const Board mines = mine_board({"00", "10", "00"});
    Board shown = shown_board({"**", "F*", "*1"});
    CHECK(chord(mines, shown, 3, 2, open_cell) == 2);
    CHECK(shown == shown_board({"**", "F1", "11"}));
}
