// A spoiler: this is one of the bugs that your tests are meant to find.
#pragma once

#include "judging/expectations.hpp"

namespace sweep::judging {

// Tests the number's column with < where <= is meant.
struct Bug10 : Bug {
    std::optional<int> number_at(const Board& shown, Position cell) const override {
        return cell.col < col_count(shown) ? Chording::number_at(shown, cell) : std::nullopt;
    }
};

inline const Bug10 bug_10;

TEST_CASE("your tests should catch bug 10") {
    expect_caught(bug_10, "tests.try.edges");
}

} // namespace sweep::judging
