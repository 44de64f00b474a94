// How the checks of stages 04, 08 and 13 call an opener. You need not read this.
#pragma once

#include "harness/harness.hpp"

using namespace sweep;

struct OpenerUnderTest {
    const char* call; // "open_cell(mines, shown, "
    int (*open)(const Board& mines, Board& shown, int row, int col);
};
extern const OpenerUnderTest opener; // each suite.cpp says which function is meant

inline Trial try_opening(const Board& mines, Board shown, Cell cell, const char* if_crash = "") {
    Trial trial(call_text(opener.call, cell.row, cell.col));
    trial.given("panel.mines", mines);
    trial.given("panel.before", shown);
    trial.scene.mistake_if_it_crashes = if_crash;
    trial.run([&] { trial.answer.value = opener.open(mines, shown, cell.row, cell.col); });
    trial.answer.board = std::move(shown);
    return trial;
}

inline Trial try_opening(Picture mines, Cell cell) {
    const Board board = mine_board(mines);
    return try_opening(board, all_hidden(board), cell);
}

inline Trial try_empty_board(Size size, Cell cell) {
    return try_opening(filled_board(size, safe_cell), filled_board(size, hidden_cell), cell);
}

inline void expect_refused_off_the_board() {
    RangeTest{try_empty_board, 0}.expect_refused_off_the_board();
}

inline void expect_refused_when_open() {
    // An opener that returns 1 for a cell off the board as well is miscounting, not reopening.
    const Trial off_board = try_empty_board({1, 1}, {99, 99});
    const bool can_refuse = !off_board.returned() || off_board.gave(0);

    const Trial number = try_opening(mine_board({"010"}), shown_board({"1**"}), {1, 1});
    number.expect(0, shown_board({"1**"}));
    blame_if(can_refuse && number.gave(1), "repeat-move-allowed");

    const Trial zero = try_opening(mine_board({"0"}), shown_board({"0"}), {1, 1});
    zero.expect(0, shown_board({"0"}));
    blame_if(can_refuse && zero.gave(1), "repeat-move-allowed");
}

inline void sweep_openings(const Situation& now) {
    for (const Cell cell : now.moves) {
        if (!now.is_mine(cell)) {
            same_as_reference([&] { return try_opening(now.mines, now.shown, cell); });
        }
    }
}
