// Follows a trace backwards from a telling step, to the lines that led there.
#pragma once

#include "trace/telling.hpp"

#include <optional>

namespace sweep::trace {

// Adds the nearest to `clues`, until there are `most`. It starts from each of the `steps`.
// `wanted` is the value that the call should have returned, or "".
void add_leads(std::vector<Clue>& clues, std::size_t most, const Trace& trace,
               const std::vector<int>& steps, const std::string& wanted);

// The declaration of a variable that the run changed and that outlives the call, or of one that it
// used before it was set. Nothing unless there is exactly one.
std::optional<Clue> lasting_variable(const Trace& trace);
std::optional<Clue> unset_variable(const Trace& trace);

} // namespace sweep::trace
