// The checks of stage 09. Read them if you like, but do not edit them.
#include "flags.hpp"
#include "harness/harness.hpp"

using namespace sweep;

namespace {

Trial try_toggle(Board shown, Cell cell) {
    Trial trial(call_text("toggle_flag(shown, ", cell.row, cell.col));
    trial.given("panel.before", shown);
    trial.run([&] { trial.answer.value = toggle_flag(shown, cell.row, cell.col); });
    trial.answer.board = std::move(shown);
    return trial;
}

Trial try_hidden_board(Size size, Cell cell) {
    return try_toggle(filled_board(size, hidden_cell), cell);
}

Trial try_count(const Board& shown) {
    Trial trial("count_flags(shown)");
    trial.given("panel.shown", shown);
    trial.run([&] { trial.answer.value = count_flags(shown); });
    return trial;
}

} // namespace

TEST_CASE("a hidden cell gets a flag") {
    try_toggle(shown_board({"*"}), {1, 1}).expect(true, shown_board({"F"}));
    try_toggle(shown_board({"F*"}), {1, 2}).expect(true, shown_board({"FF"}));
}

TEST_CASE("a second toggle takes the flag off") {
    const Trial trial = try_toggle(shown_board({"F"}), {1, 1});
    trial.expect(true, shown_board({"*"}));
    const bool can_flag = try_hidden_board({1, 1}, {1, 1}).cell(1, 1) == flagged_cell;
    blame_if(can_flag && trial.cell(1, 1) == flagged_cell, "flag-cannot-be-removed");
}

TEST_CASE("an open cell takes no flag" * easy) {
    for (const char* row : {"1*", "0", "8*"}) {
        const Trial trial = try_toggle(shown_board({row}), {1, 1});
        trial.expect(false, shown_board({row}));
        blame_if(trial.cell(1, 1) == flagged_cell || trial.cell(1, 1) == hidden_cell,
                 "flag-overwrites-open-cell");
    }
}

TEST_CASE("a cell off the board is refused" * easy) {
    RangeTest{try_hidden_board, false}.expect_refused_off_the_board();
}

TEST_CASE("count_flags counts the flags, and nothing else") {
    try_count(shown_board({"*1"})).expect(0);
    try_count(shown_board({"F"})).expect(1);
    try_count(shown_board({"F2F", "*FF"})).expect(4);

    Board all_flagged = filled_board(largest_game, hidden_cell);
    for (const Cell cell : cells_of(all_flagged)) {
        all_flagged[cell.row][cell.col] = flagged_cell;
    }
    try_count(all_flagged).expect(largest_game.rows * largest_game.cols);
}

TEST_CASE("every small board, and many large ones" * against_reference) {
    for_each_view([](const Situation& now) {
        same_as_reference([&] { return try_count(now.shown); });
        for (const Cell cell : now.moves) {
            same_as_reference([&] { return try_toggle(now.shown, cell); });
        }
    });
}
