// A spoiler: this is one of the bugs that your tests are meant to find.
#pragma once

#include "judging/expectations.hpp"

namespace sweep::judging {

// Passes over an unflagged mine in silence.
struct Bug03 : Bug {
    bool explodes(const Cells& /*unflagged_mines*/) const override { return false; }
};

inline const Bug03 bug_03;

TEST_CASE("your tests should catch bug 3") {
    expect_caught(bug_03, "tests.try.mistaken");
}

} // namespace sweep::judging
