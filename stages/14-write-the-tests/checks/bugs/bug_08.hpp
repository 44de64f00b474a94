// A spoiler: this is one of the bugs that your tests are meant to find.
#pragma once

#include "judging/expectations.hpp"

namespace sweep::judging {

// Counts its calls of the opener, not the cells that they opened.
struct Bug08 : Bug {
    int add(int so_far, int opened) const override { return so_far + std::min(opened, 1); }
};

inline const Bug08 bug_08;

TEST_CASE("your tests should catch bug 8") {
    expect_caught(bug_08, "tests.try.open-space");
}

} // namespace sweep::judging
