// What a check's result means for the marks. referee/credit.cpp applies it.
//
//     TEST_CASE("some mine is placed" * essential)
#pragma once

#include <doctest.h>

namespace sweep {

// An answer could pass this check without doing the work, say by returning a constant.
// A stage earns points only once a check that is not easy passes.
inline const doctest::description easy("easy");

// While the check fails, the stage earns at most this much.
struct Ceiling {
    int percent;

    void fill(const doctest::TestCaseData& check) const;
};

// Only an answer that does none of the stage's work fails it.
constexpr Ceiling essential{15};

// Only an answer that has barely begun fails it, such as one that opens a single cell.
constexpr Ceiling more_than_a_start{35};

// An answer that skips a main part fails it, but so does one with a single slip that acts alike.
constexpr Ceiling at_most_half{50};

// A criterion that fails only in such checks keeps half of its points. It suits a small part of a
// large criterion, and a check that a fault of another criterion also fails.
struct HalfCost {
    static void fill(const doctest::TestCaseData& check);
};
constexpr HalfCost costs_half;

// A failure of this check costs nothing while the named check or criterion fails, since one fault
// would cause both. If a call crashed here, one must have crashed in the same way there.
struct relies_on {
    explicit relies_on(const char* check_or_criterion) : name(check_or_criterion) {}

    void fill(const doctest::TestCaseData& check) const;

    const char* name;
};

} // namespace sweep
