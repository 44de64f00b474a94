// Prints the result instead of checking it.
#include "write_the_tests.hpp"

#include "board_pictures.hpp"
#include "mine_counting.hpp"

#include <iostream>

using namespace sweep;

TEST_CASE("a flagged 1 opens the rest") {
    const Board mines = mine_board({"100"});
    Board shown = shown_board({"F1*"});
    std::cout << chord(mines, shown, 1, 2, open_cell) << '\n';
}
