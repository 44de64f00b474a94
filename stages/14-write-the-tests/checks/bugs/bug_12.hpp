// A spoiler: this is one of the bugs that your tests are meant to find.
#pragma once

#include "judging/expectations.hpp"

namespace sweep::judging {

// Opens the safe neighbours first, and counts the flags only then. Its result is always right.
struct Bug12 : Bug {
    bool is_satisfied(int /*number*/, int /*flags*/) const override { return true; }

    Cells calls_to_make(const Board& mines, const Cells& targets, bool) const override {
        return holding(safe_cell, mines, targets);
    }

    int reported(int result, int number, int flags) const override {
        return flags == number ? result : 0;
    }
};

inline const Bug12 bug_12;

TEST_CASE("your tests should catch bug 12") {
    expect_caught(bug_12, "tests.try.refusals");
}

} // namespace sweep::judging
