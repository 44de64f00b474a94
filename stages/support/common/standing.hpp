// How a stage stands, from the verdict that its last check left in the build folder.
#pragma once

#include "common/workspace.hpp"

#include <string>

namespace sweep {

struct Standing {
    Stage stage;
    Json verdict;
    // The verdict's status while it still holds, else "unchecked" or "not_started".
    std::string status;

    bool passed() const { return status == "passed"; }
};

Standing standing_of(const Workspace& workspace, const Stage& stage);

// Whether the student's file is still the starter.
bool is_untouched(const Workspace& workspace, const Stage& stage);

} // namespace sweep
