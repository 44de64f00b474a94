// Random numbers. This file is given: read it, but do not edit it.
#pragma once

#include "traced_int.hpp"

#include <cstdint>

namespace sweep {

// One seed gives the same numbers on every computer, so a game can be played again.
// Pass a Random by reference: a copy would repeat the numbers of the original.
class Random {
public:
    explicit Random(std::uint64_t seed);

    // One of 0 to bound - 1, each equally likely. The bound is an int, and at least 1.
    int below(TracedInt bound);

private:
    std::uint64_t state_;
};

} // namespace sweep
