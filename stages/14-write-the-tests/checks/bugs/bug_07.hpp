// A spoiler: this is one of the bugs that your tests are meant to find.
#pragma once

#include "judging/expectations.hpp"

namespace sweep::judging {

// Counts the flags of the whole board.
struct Bug07 : Bug {
    int flags_around(const Board& shown, Position /*cell*/) const override {
        return count_of(shown, flagged_cell);
    }
};

inline const Bug07 bug_07;

TEST_CASE("your tests should catch bug 7") {
    expect_caught(bug_07, "tests.try.elsewhere");
}

} // namespace sweep::judging
