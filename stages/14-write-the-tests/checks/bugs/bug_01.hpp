// A spoiler: this is one of the bugs that your tests are meant to find.
#pragma once

#include "judging/expectations.hpp"

namespace sweep::judging {

// Opens only the four neighbours that share a side with the number.
struct Bug01 : Bug {
    Cells cells_to_open(const Board& shown, Position cell) const override {
        return without_diagonals(Chording::cells_to_open(shown, cell), cell);
    }
};

inline const Bug01 bug_01;

TEST_CASE("your tests should catch bug 1") {
    expect_caught(bug_01, "tests.try.all-around");
}

} // namespace sweep::judging
