// The checks of stages 08 and 13. Read them if you like, but do not edit them.
#pragma once

#include "expansion_trials.hpp"

TEST_CASE("two zeros side by side both open, and then it stops") {
    const Trial pair = try_opening({"00"}, {1, 1});
    pair.expect(2, shown_board({"00"}));
    blame_if(pair.never_ended(), "expansion-never-ends");

    const Trial block = try_opening({"00", "00"}, {2, 2});
    block.expect(4, shown_board({"00", "00"}));
    blame_if(block.never_ended(), "expansion-never-ends");
}

TEST_CASE("the expansion stays out of the border" * easy) {
    const Trial trial = try_opening({"0"}, {1, 1});
    trial.expect(1, shown_board({"0"}));
    blame_if(trial.stopped_by(runtime::Reason::outside_board) ||
                 !border_is_all(*trial.answer.board, hidden_cell),
             "expansion-enters-border");
}

TEST_CASE("the board need not be square") {
    for (const Size size : {Size{1, 3}, Size{3, 1}}) {
        if (!try_empty_board(size, {1, 1}).expect(all_open(filled_board(size, safe_cell)))) {
            blame_if(opens_empty_board({4, 4}) &&
                         !(opens_empty_board({2, 4}) && opens_empty_board({4, 2})),
                     "rows-cols-swapped");
        }
    }
}

TEST_CASE("the number beside a 0 opens, and shows its own count") {
    const auto shows_other_digit = [](char found, char right) {
        return is_digit(found) && found != right;
    };
    for (const int start : {3, 1}) {
        const Trial trial = try_opening({start == 3 ? "100" : "001"}, {1, start});
        trial.expect(shown_board({start == 3 ? "*10" : "01*"}));
        blame_if(shows_other_digit(trial.cell(1, 2), '1') ||
                     shows_other_digit(trial.cell(1, start), '0'),
                 "expansion-wrong-digit");
        blame_if(trial.cell(1, 2) == hidden_cell && opens_empty_board({1, 2}),
                 "numbers-left-hidden");
    }
}

TEST_CASE("the expansion stops at the numbers that it reaches") {
    const Trial trial = try_opening({"100", "000"}, {1, 3});
    trial.expect(shown_board({"*10", "*10"}));
    blame_if(is_digit(trial.cell(2, 1)), "expansion-through-numbers");
}

TEST_CASE("opening a number opens nothing else" * easy) {
    const Trial trial = try_opening({"100"}, {1, 2});
    trial.expect(shown_board({"*1*"}));
    blame_if(is_digit(trial.cell(1, 3)), "expansion-from-number");
}

TEST_CASE("a 0 opens its neighbour in each of the eight directions") {
    const std::vector<Direction> missed = missed_directions();
    const auto diagonals = std::count_if(missed.begin(), missed.end(), is_diagonal);
    if (!missed.empty()) {
        single_step(missed[0]).attempt().expect(single_step(missed[0]).expected);
        const bool spreads_at_all = missed.size() - diagonals < 4;
        blame_if(missed.size() == 4 && diagonals == 4, "expansion-four-neighbours");
        blame_if(spreads_at_all, "expansion-direction-missed", {missed[0].name});
    }
    for (const Direction& step : directions()) {
        single_step(step).attempt().expect(single_step(step).expected);
    }
}

TEST_CASE("the expansion goes on for as long as there are zeros") {
    const auto expect_all_open = [](Picture rows, Cell start) {
        const Trial trial = try_opening(rows, start);
        const Board expected = all_open(mine_board(rows));
        if (!trial.expect(expected)) {
            blame_if(falls_short(trial, expected) && every_single_step_works(),
                     "expansion-stops-early");
        }
    };
    expect_all_open({"10000"}, {1, 5});
    expect_all_open({"00001"}, {1, 1});
    expect_all_open({"100000001"}, {1, 5});
    expect_all_open({"1", "0", "0", "0", "0", "0", "0", "0", "1"}, {5, 1});
    expect_all_open({"00000", "00000", "00100", "00000", "00000"}, {1, 3});
}

TEST_CASE("a cell that is open already is refused" * easy) {
    expect_refused_when_open();
}

TEST_CASE("a flag stays, and nothing spreads through it") {
    const Trial beside = try_opening(mine_board({"000"}), shown_board({"*F*"}), {1, 1});
    beside.expect(shown_board({"0F*"}));
    blame_if(is_digit(beside.cell(1, 2)) || is_digit(beside.cell(1, 3)), "expansion-opens-flag");

    const Trial on = try_opening(mine_board({"000"}), shown_board({"*F*"}), {1, 2});
    on.expect(shown_board({"*F*"}));
    blame_if(is_digit(on.cell(1, 1)) || is_digit(on.cell(1, 2)), "expansion-opens-flag");
}

TEST_CASE("it returns how many cells it opened") {
    const auto expect_total = [](Picture mines, Picture before, Picture after, int total) {
        const Trial trial = try_opening(mine_board(mines), shown_board(before), {1, 1});
        trial.expect(total, shown_board(after));
        blame_if(trial.left(shown_board(after)), "opened-total-wrong");
    };
    expect_total({"01"}, {"**"}, {"1*"}, 1);
    expect_total({"00"}, {"**"}, {"00"}, 2);
    expect_total({"00", "00"}, {"**", "**"}, {"00", "00"}, 4);
    expect_total({"001", "000"}, {"***", "***"}, {"01*", "01*"}, 4);
    expect_total({"001"}, {"*1*"}, {"01*"}, 1);
}

TEST_CASE("a cell off the board is refused" * easy) {
    expect_refused_off_the_board();
}

TEST_CASE("every small board, and many large ones" * against_reference) {
    for_each_situation(sweep_openings);
    same_as_reference([] { return try_empty_board(largest_game, {1, 1}); });
}
