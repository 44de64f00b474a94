// A spoiler: this is one of the bugs that your tests are meant to find.
#pragma once

#include "judging/expectations.hpp"

namespace sweep::judging {

// Takes a 0 for a cell with nothing to do.
struct Bug09 : Bug {
    bool is_satisfied(int number, int flags) const override {
        return number > 0 && flags == number;
    }
};

inline const Bug09 bug_09;

TEST_CASE("your tests should catch bug 9") {
    expect_caught(bug_09, "tests.try.extremes");
}

} // namespace sweep::judging
