// A spoiler: this is one of the bugs that your tests are meant to find.
#pragma once

#include "judging/expectations.hpp"

namespace sweep::judging {

// Compares a neighbour's row with the number of columns.
struct Bug11 : Bug {
    Cells cells_to_open(const Board& shown, Position cell) const override {
        Cells cells = Chording::cells_to_open(shown, cell);
        std::erase_if(cells, [&](Position other) { return other.row > col_count(shown); });
        return cells;
    }
};

inline const Bug11 bug_11;

TEST_CASE("your tests should catch bug 11") {
    expect_caught(bug_11, "tests.try.shapes");
}

} // namespace sweep::judging
