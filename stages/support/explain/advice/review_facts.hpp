// The facts that only the rules of a review ask for. docs/manual/advice.md lists them.
#pragma once

#include "explain/advice/compile_patterns.hpp"

#include <string>

namespace sweep::compiling {

// "24" for `constexpr int max_rows = 24;`, and nothing for a name that is no constant.
std::string constant_value(const Tokens& tokens, const Name& name);

void add_review_facts(const Code& code, int place, Slots& slots);

} // namespace sweep::compiling
