// Everything that a stage's suite.cpp needs.
//
// A check makes a Trial (one call of your code), says what it expects of it, and may then
// blame a known mistake. A check ends at its first failure.
#pragma once

#include "harness/boards.hpp"
#include "harness/chance.hpp"
#include "harness/range_test.hpp"
#include "harness/situations.hpp"
#include "harness/sweep.hpp"
#include "harness/trial.hpp"

#include <doctest.h>

namespace sweep {

// Marks a check that an answer could pass without doing the work, say by returning a
// constant. Such checks earn points only beside one that is not easy.
inline const doctest::description easy("easy");

// Marks the check that compares with the reference's answers. A suite has at most one.
inline const doctest::description against_reference("sweep");

} // namespace sweep
