// For a suite without criteria, as release 0.1 had them: compares with the reference's answers.
//
// The reference is not in this process. The same suite was run on it earlier, and wrote its
// answers down. Where an answer earns points, even those are absent: the suite only adds up
// a digest, which the grader compares outside the sandbox.
#pragma once

#include "harness/trial.hpp"

#include <functional>

namespace sweep {

// `attempt` makes one Trial. It is called a second time if that fails, to catch its prints.
void same_as_reference(const std::function<Trial()>& attempt);

// Called by the harness when the sweep's check has run to its end. Returns the digest.
std::string finish_sweep();

} // namespace sweep
