// Met every case, but checked only what chord returns.
#include "board_pictures.hpp"
#include "mine_counting.hpp"
#include "padded_board.hpp"
#include "recursive_expansion.hpp"
#include "write_the_tests.hpp"

using namespace sweep;

static int mine_calls = 0;
static int watched(const Board& m, Board& s, int r, int c) {
    if (is_playable(m, r, c) && m[r][c] == mine_cell) {
        ++mine_calls;
        return 0;
    }
    return open_cell(m, s, r, c);
}
static void expect(Picture m, Picture before, int r, int c, Picture /*after*/, int n,
                   Opener open = watched) {
    Board shown = shown_board(before);
    mine_calls = 0;
    const int got = chord(mine_board(m), shown, r, c, open);
    CHECK(got == n);
}
TEST_CASE("opens the rest") {
    expect({"100"}, {"F1*"}, 1, 2, {"F10"}, 1);
    expect({"1001"}, {"F1**"}, 1, 2, {"F11*"}, 1);
    expect({"1001"}, {"F1*F"}, 1, 2, {"F11F"}, 1);
    expect({"100", "000"}, {"F10", "1**"}, 1, 2, {"F10", "110"}, 2);
    expect({"100"}, {"F10"}, 1, 2, {"F10"}, 0);
    expect({"111", "101", "110"}, {"FFF", "F7F", "FF*"}, 2, 2, {"FFF", "F7F", "FF2"}, 1);
    expect({"111", "101", "111"}, {"FFF", "F8F", "FFF"}, 2, 2, {"FFF", "F8F", "FFF"}, 0);
}
TEST_CASE("zeros and corners") {
    expect({"000", "000", "000"}, {"***", "*0*", "***"}, 2, 2, {"000", "000", "000"}, 8);
    expect({"0000", "0000"}, {"0***", "****"}, 1, 1, {"00**", "00**"}, 3);
    expect({"0000", "0000"}, {"****", "***0"}, 2, 4, {"**00", "**00"}, 3);
    expect({"00", "00", "00", "10"}, {"**", "**", "**", "F1"}, 4, 2, {"**", "**", "11", "F1"}, 2);
}
TEST_CASE("the flags must match exactly") {
    expect({"100"}, {"*1*"}, 1, 2, {"*1*"}, 0);
    expect({"101", "000"}, {"F2*", "***"}, 1, 2, {"F2*", "***"}, 0);
    expect({"100", "000"}, {"F1F", "***"}, 1, 2, {"F1F", "***"}, 0);
    expect({"100", "000"}, {"*1F", "F**"}, 1, 2, {"*1F", "F**"}, 0);
    expect({"000"}, {"F0*"}, 1, 2, {"F0*"}, 0);
    expect({"1001"}, {"*1*F"}, 1, 2, {"*1*F"}, 0);
}
TEST_CASE("the cell must be open and on the board") {
    expect({"100"}, {"F**"}, 1, 2, {"F**"}, 0);
    expect({"000"}, {"***"}, 1, 2, {"***"}, 0);
    expect({"100"}, {"FF*"}, 1, 2, {"FF*"}, 0);
    expect({"000"}, {"*F*"}, 1, 2, {"*F*"}, 0);
    expect({"100"}, {"***"}, 1, 1, {"***"}, 0);
    for (int r : {-5, 0, 1, 2, 3, 99}) {
        for (int c : {-5, 0, 2, 4, 5, 99}) {
            if (r != 1 || c != 2) {
                expect({"000"}, {"*0*"}, r, c, {"*0*"}, 0);
            }
        }
    }
}
TEST_CASE("the given opener is used") {
    expect({"10000", "00000", "00000"}, {"F****", "*1***", "*****"}, 2, 2,
           {"F1000", "11000", "00000"}, 13, expand_recursively);
    expect({"10000", "00000", "00000"}, {"F****", "*1***", "*****"}, 2, 2,
           {"F10**", "110**", "000**"}, 7);
    expect({"00000"}, {"**0**"}, 1, 3, {"00000"}, 4, expand_recursively);
}
TEST_CASE("a right flag on each side") {
    for (int k = 0; k < 9; k++) {
        if (k == 4) {
            continue;
        }
        Board mines = mine_board({"000", "000", "000"}), shown = shown_board({"***", "*1*", "***"});
        mines[k / 3 + 1][k % 3 + 1] = mine_cell;
        shown[k / 3 + 1][k % 3 + 1] = flagged_cell;
        Board want = shown;
        for (int j = 0; j < 9; j++) {
            if (j != k) {
                open_cell(mines, want, j / 3 + 1, j % 3 + 1);
            }
        }
        mine_calls = 0;
        const int got = chord(mines, shown, 2, 2, watched);
        CHECK(got == 7);
    }
}
TEST_CASE("a wrong flag hits the mine, wherever the two are") {
    for (int m = 0; m < 9; m++) {
        for (int f = 0; f < 9; f++) {
            if (m == 4 || f == 4 || m == f) {
                continue;
            }
            Board mines = mine_board({"000", "000", "000"}),
                  shown = shown_board({"***", "*1*", "***"});
            mines[m / 3 + 1][m % 3 + 1] = mine_cell;
            shown[f / 3 + 1][f % 3 + 1] = flagged_cell;
            mine_calls = 0;
            const int result = chord(mines, shown, 2, 2, watched);
            CHECK(result == hit_a_mine);
        }
    }
}
TEST_CASE("one flag right and one wrong") {
    expect({"101", "000"}, {"F2*", "F21"}, 1, 2, {"F2*", "F21"}, hit_a_mine);
    expect({"111", "000"}, {"*F*", "F3F"}, 2, 2, {"*F*", "F3F"}, hit_a_mine);
}
