// A spoiler: this is one of the bugs that your tests are meant to find.
#pragma once

#include "judging/expectations.hpp"

namespace sweep::judging {

// Takes too many flags for enough.
struct Bug04 : Bug {
    bool is_satisfied(int number, int flags) const override { return flags >= number; }
};

inline const Bug04 bug_04;

TEST_CASE("your tests should catch bug 4") {
    expect_caught(bug_04, "tests.try.generous");
}

} // namespace sweep::judging
