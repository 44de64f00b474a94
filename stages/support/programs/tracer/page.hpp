// The page on which a student steps through a call: one file, which loads nothing.
#pragma once

#include "tracer/calling.hpp"

namespace sweep::tracer {

std::string page_of(const CallResult& call, const std::string& kit, const Messages& messages);

} // namespace sweep::tracer
