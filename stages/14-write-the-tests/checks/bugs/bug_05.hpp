// A spoiler: this is one of the bugs that your tests are meant to find.
#pragma once

#include "judging/expectations.hpp"

namespace sweep::judging {

// Counts only the flags that share a side with the number.
struct Bug05 : Bug {
    int flags_around(const Board& shown, Position cell) const override {
        const Cells beside = without_diagonals(neighbours(shown, cell), cell);
        return static_cast<int>(holding(flagged_cell, shown, beside).size());
    }
};

inline const Bug05 bug_05;

TEST_CASE("your tests should catch bug 5") {
    expect_caught(bug_05, "tests.try.flag-places");
}

} // namespace sweep::judging
