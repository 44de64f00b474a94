// How the checks of stage 12 count your draws. You need not read this.
#pragma once

#include "placement_calls.hpp"

// The draws of a call that was stopped are not counted: other criteria judge that call.
inline bool draws_at_most_once_per_cell(const Deal& deal) {
    const int cells = deal.size.rows * deal.size.cols;
    return deal.result.holds_so_far(deal.draws <= cells,
                                    {"shuffle.draws", {{"draws", deal.draws}, {"cells", cells}}});
}

// A shuffle draws the same number of times for every seed. The method of stage 03 does not, and
// on a crowded board it draws far more often than there are cells.
inline bool draws_again() {
    const Deal first = place({9, 9}, 80);
    if (first.draws <= 81) {
        return false;
    }
    const std::vector<Deal> more = deals({9, 9}, 80, 10);
    return std::any_of(more.begin(), more.end(), [&](const Deal& deal) {
        return deal.result->returned() && deal.draws != first.draws;
    });
}
