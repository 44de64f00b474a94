// Compares chord with a model of its rules on seeded boards, through an opener of its own.
#include "write_the_tests.hpp"

#include "board_pictures.hpp"
#include "padded_board.hpp"
#include "random.hpp"

using namespace sweep;

namespace {

constexpr int cells_per_call = 10;

int pretend_to_open(const Board& /*mines*/, Board& shown, int row, int col) {
    if (!is_playable(shown, row, col) || shown[row][col] != hidden_cell) {
        return 0;
    }
    shown[row][col] = '8';
    return cells_per_call;
}

int model(const Board& mines, const Board& shown, int row, int col) {
    int flags = 0;
    int hidden = 0;
    bool mine = false;
    for (int r = row - 1; r <= row + 1; ++r) {
        for (int c = col - 1; c <= col + 1; ++c) {
            const bool target = is_playable(shown, r, c) && shown[r][c] == hidden_cell;
            flags += shown[r][c] == flagged_cell ? 1 : 0;
            hidden += target ? 1 : 0;
            mine = mine || (target && mines[r][c] == mine_cell);
        }
    }
    if (shown[row][col] != '0' + flags) {
        return 0;
    }
    return mine ? hit_a_mine : hidden * cells_per_call;
}

} // namespace

TEST_CASE("chord agrees with the model") {
    Random random(14);
    for (int round = 0; round < 500; ++round) {
        Board mines = make_board(4, 3, safe_cell);
        Board shown = make_board(4, 3, hidden_cell);
        for (int row = 1; row <= 4; ++row) {
            for (int col = 1; col <= 3; ++col) {
                mines[row][col] = random.below(8) == 0 ? mine_cell : safe_cell;
                shown[row][col] = "***F012"[random.below(7)];
            }
        }
        const int row = 1 + random.below(4);
        const int col = 1 + random.below(3);
        const int expected = model(mines, shown, row, col);
        const Board before = shown;
        REQUIRE(chord(mines, shown, row, col, pretend_to_open) == expected);
        REQUIRE((expected != 0 || shown == before));
    }
}
