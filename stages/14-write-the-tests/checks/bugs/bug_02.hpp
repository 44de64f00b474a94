// A spoiler: this is one of the bugs that your tests are meant to find.
#pragma once

#include "judging/expectations.hpp"

namespace sweep::judging {

// Goes ahead when flags are still missing.
struct Bug02 : Bug {
    bool is_satisfied(int number, int flags) const override { return flags <= number; }
};

inline const Bug02 bug_02;

TEST_CASE("your tests should catch bug 2") {
    expect_caught(bug_02, "tests.try.unfinished");
}

} // namespace sweep::judging
