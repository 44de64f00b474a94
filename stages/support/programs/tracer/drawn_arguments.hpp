// Arguments drawn at random, small enough to follow by hand.
#pragma once

#include "random.hpp"
#include "tracer/functions.hpp"

namespace sweep::tracer {

// Each as name=text. The `case_number` 0 is a move that does much, 1 is an ordinary one, and 2
// is one to refuse.
Lines draw_arguments(const Function& function, std::size_t case_number, Random& random);

} // namespace sweep::tracer
