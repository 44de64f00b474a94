// A spoiler: this is one of the bugs that your tests are meant to find.
#pragma once

#include "judging/expectations.hpp"

namespace sweep::judging {

// Takes a cell that is not open for a 0.
struct Bug06 : Bug {
    std::optional<int> number_at(const Board& shown, Position cell) const override {
        if (!is_playable(shown, cell.row, cell.col)) {
            return std::nullopt;
        }
        return Chording::number_at(shown, cell).value_or(0);
    }
};

inline const Bug06 bug_06;

TEST_CASE("your tests should catch bug 6") {
    expect_caught(bug_06, "tests.try.other-cells");
}

} // namespace sweep::judging
