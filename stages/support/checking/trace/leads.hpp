// Follows a trace backwards from a telling step, to the lines that led there.
#pragma once

#include "trace/telling.hpp"

#include <optional>

namespace sweep::trace {

// Adds the nearest to `clues`, while there is room. It starts from each of the `steps`.
void add_leads(std::vector<Clue>& clues, const Trace& trace, const std::vector<int>& steps,
               const Scene& failure);

// The innermost loop around that step, among those that went round. Or none.
const Loop* loop_around(const Trace& trace, int step);

// The declaration of a variable that the run changed and that outlives the call, or of one that it
// used before it was set. Nothing unless there is exactly one.
std::optional<Clue> lasting_variable(const Trace& trace);
std::optional<Clue> unset_variable(const Trace& trace);

} // namespace sweep::trace
