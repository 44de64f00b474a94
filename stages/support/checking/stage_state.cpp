#include "checking/stage_state.hpp"

#include "base/files.hpp"
#include "checking/kit_files.hpp"
#include "checking/stamps.hpp"

namespace sweep::checking {
namespace {

// The stage's own files and checks, and the code of the earlier stages that it called.
std::string verdict_inputs(const Workspace& workspace, const Stage& stage, const Json& verdict) {
    const Lines own = work_files(workspace, stage);
    Lines files = own + check_files(workspace, stage.id);
    for (const std::string& file : known_includes(workspace, stage.id)) {
        add_once(files, file);
    }
    for (const std::string& id : words_of(verdict["called"])) {
        const Stage called = workspace.stage(id);
        if (id != stage.id && !workspace.solution(id).empty()) {
            files.push_back(workspace.solution(id));
        } else if (id != stage.id && !workspace.source(called).empty()) {
            files = std::move(files) + work_files(workspace, called);
        }
    }
    std::string names;
    for (const std::string& file : own) {
        names += name_of(file);
    }
    return fingerprint(files) + fingerprint_of_text(names);
}

// A stamp begins with this, so that it speaks only for the verdict that it was written with.
std::string start_of_stamp(const std::string& stored_verdict) {
    return fingerprint_of_text(stored_verdict) + ' ';
}

// Nothing if the stored verdict has no stamp.
std::optional<bool> is_current(const Workspace& workspace, const Stage& stage,
                               const Json& verdict) {
    const std::string stamp = read_stamp(workspace, "verdict-" + stage.id);
    if (!stamp.starts_with(start_of_stamp(read_file(workspace.verdict_file(stage.id))))) {
        return std::nullopt;
    }
    return stamp.ends_with(verdict_inputs(workspace, stage, verdict));
}

} // namespace

StageState state_of(const Workspace& workspace, const Stage& stage) {
    const Json verdict = read_stored(workspace.verdict_file(stage.id));
    // A verdict of an earlier release has no stamp, only a hash of the stage's file.
    const bool is_of_this_file =
        verdict["source"].text() == hex(hash_of(read_file(workspace.source(stage))));
    if (is_current(workspace, stage, verdict).value_or(is_of_this_file)) {
        return {stage, verdict, verdict["status"].text()};
    }
    return {stage, {}, is_untouched(workspace, stage) ? "not_started" : "unchecked"};
}

bool has_current_verdict(const Workspace& workspace, const Stage& stage) {
    const Json verdict = read_stored(workspace.verdict_file(stage.id));
    return is_current(workspace, stage, verdict).value_or(false);
}

void store_verdict(const Workspace& workspace, const Stage& stage, const Json& verdict,
                   bool holds) {
    const std::string inputs = holds ? verdict_inputs(workspace, stage, verdict) : "unsettled";
    const std::string stored = verdict.dump() + '\n';
    write_stamp(workspace, "verdict-" + stage.id, start_of_stamp(stored) + inputs);
    write_file(workspace.verdict_file(stage.id), stored);
}

} // namespace sweep::checking
