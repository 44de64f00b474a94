#include "game/freshness.hpp"

#include "common/files.hpp"
#include "common/stage_state.hpp"

namespace sweep::game {
namespace {

// cmake/building.cmake keeps a copy of the text that the compiler last took, or refused.
bool module_is_stale(const Workspace& workspace, const Stage& stage) {
    const bool has_module = file_exists(workspace.student_module(stage.id));
    const std::string copy =
        workspace.build + (has_module ? "/stamps/compiled-" : "/stamps/refused-") + stage.id;
    return !file_exists(copy) || read_file(copy) != read_file(workspace.source(stage));
}

Lines changed_files(const Workspace& workspace, Source source) {
    Lines files;
    for (const Stage& stage : read_stages(workspace.kit)) {
        const bool used = source == Source::student || workspace.solution(stage.id).empty();
        if (used && !is_untouched(workspace, stage) && module_is_stale(workspace, stage)) {
            files.push_back(stage.file_name());
        }
    }
    return files;
}

bool solutions_are_stale(const Workspace& workspace, Source source) {
    for (const std::string& id : workspace.layout["stages"].keys()) {
        const std::string& known = workspace.solution(id);
        const bool newly_released = known.empty() && file_exists(workspace.released({id, {}}));
        if (newly_released ||
            (may_use_solution(workspace, id, source) &&
             !(file_exists(known) && file_exists(workspace.reference_module(id))))) {
            return true;
        }
    }
    return false;
}

} // namespace

bool may_use_solution(const Workspace& workspace, const std::string& stage, Source source) {
    const std::string& solution = workspace.solution(stage);
    return source == Source::student ? solution == workspace.released({stage, {}})
                                     : !solution.empty();
}

void bring_up_to_date(Program& program, Source source) {
    std::string log;
    if (solutions_are_stale(program.workspace, source)) {
        program.tell("game.building-solutions");
        log = program.run_check_script({"ACTION=solutions"});
        program.workspace = Workspace::find();
    }
    const Lines changed = changed_files(program.workspace, source);
    if (!changed.empty()) {
        program.tell("game.building", {{"files", join(changed, ", ")}});
        log += program.run_check_script({"ACTION=build"});
    }
    if (solutions_are_stale(program.workspace, source) ||
        !changed_files(program.workspace, source).empty()) {
        throw Refusal{{"program.cannot-build",
                       {{"log", shortened(trimmed(log), 600)},
                        {"command", program.workspace.check_command()}}}};
    }
}

} // namespace sweep::game
