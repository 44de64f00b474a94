// Stage 14. The rules of chord are in write_the_tests.hpp.
#include "write_the_tests.hpp"

#include "board_pictures.hpp"
#include "mine_counting.hpp"
#include "recursive_expansion.hpp"

using namespace sweep;

// A test sets up the boards, makes one call, and checks all that the rules promise:
//
//     const Board mines = mine_board({"100"});
//     Board shown = shown_board({"F1*"});
//
//     const int opened = chord(mines, shown, 1, 2, open_cell);
//
//     CHECK(opened == 1);
//     CHECK(shown == shown_board({"F10"}));

TEST_CASE("a number with all its flags opens its other neighbours") {
    // TODO: begin with the test above. Then add a TEST_CASE for each thing that the rules say.
    not_written_yet();
}
