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

// A square board whose cells all look alike: away from its edge, no slip with an index matters.
inline Board square_of(char looks, int side = 3) {
    Board shown = filled_board({side, side}, hidden_cell);
    for (const Cell cell : cells_of(shown)) {
        shown[cell.row][cell.col] = looks;
    }
    return shown;
}

// Square boards with sides from the seed, and on each a cell that is not at the edge.
inline void for_each_inner_cell(const std::function<void(int side, Cell)>& visit) {
    Random& random = seeded_random();
    for (int run = 0; run < 20; ++run) {
        const int side = 3 + random.below(1 + run / 3);
        visit(side, {2 + random.below(side - 2), 2 + random.below(side - 2)});
    }
}

inline Observed flags_counted_on(const Board& shown) {
    Trial trial("count_flags(shown)");
    trial.given("panel.shown", shown);
    int count = 0;
    trial.run([&] { count = count_flags(shown); }, count);
    trial.answer = {count};
    return Observed(std::move(trial));
}
