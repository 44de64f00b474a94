// How the checks of stage 09 call your functions. You need not read this.
#pragma once

#include "flags.hpp"
#include "harness/harness.hpp"

using namespace sweep;

struct Toggling {
    Observed accepted; // what toggle_flag returned
    Observed shown;    // the board afterwards
};

inline Toggling toggle(Board shown, Cell cell) {
    Trial trial(call_text("toggle_flag(shown, ", cell.row, cell.col));
    trial.given("panel.before", shown);
    bool accepted = false;
    trial.run([&] { accepted = toggle_flag(shown, cell.row, cell.col); }, accepted, shown);
    trial.answer = {accepted, std::move(shown)};
    const Observed result(std::move(trial));
    return {result, result};
}

inline Observed flags_counted_on(const Board& shown) {
    Trial trial("count_flags(shown)");
    trial.given("panel.shown", shown);
    int count = 0;
    trial.run([&] { count = count_flags(shown); }, count);
    trial.answer = {count};
    return Observed(std::move(trial));
}
