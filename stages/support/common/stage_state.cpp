#include "common/stage_state.hpp"

#include "common/files.hpp"

namespace sweep {

StageState state_of(const Workspace& workspace, const Stage& stage) {
    const Json verdict = read_stored(workspace.verdict_file(stage.id));
    if (verdict["source"].text() == fingerprint(workspace.source(stage))) {
        return {stage, verdict, verdict["status"].text()};
    }
    return {stage, {}, is_untouched(workspace, stage) ? "not_started" : "unchecked"};
}

bool is_untouched(const Workspace& workspace, const Stage& stage) {
    return same_lines(read_file(workspace.source(stage)), read_file(workspace.starter(stage)));
}

} // namespace sweep
