#include "game/loaded_stages.hpp"

#include "base/files.hpp"
#include "checking/kit_files.hpp"
#include "checking/stage_state.hpp"
#include "explain/traced_module.hpp"
#include "game/freshness.hpp"
#include "game/probes.hpp"

namespace sweep::game {
namespace {

// The traced copy, so that a fault has its line. Stage 14's file holds only tests.
std::string module_to_play(const Workspace& workspace, const Stage& stage) {
    return stage.id == stages::tests ? workspace.student_module(stage.id)
                                     : traced_module(workspace, stage);
}

} // namespace

LoadedStages LoadedStages::load(Program& program, Source source) {
    bring_up_to_date(program, source);
    const Workspace& workspace = program.workspace;
    LoadedStages loaded;
    Lines stand_ins;
    for (const std::string& id : workspace.layout["stages"].keys()) {
        const Stage stage = workspace.stage(id);
        const bool asked = file_exists(workspace.source(stage));
        const bool solved = may_use_solution(workspace, id, source);
        if (asked && (!solved || (source == Source::student &&
                                  checking::state_of(workspace, stage).passed()))) {
            loaded.load_students(workspace, stage);
        } else if (solved) {
            loaded.load_module(workspace.reference_module(id), id);
            stand_ins.push_back(stage.number());
        }
    }
    if (source == Source::student && !stand_ins.empty()) {
        loaded.remarks_.push_back({"game.stand-ins", {{"stages", join(stand_ins, ", ")}}});
    }
    return loaded;
}

void LoadedStages::load_students(const Workspace& workspace, const Stage& stage) {
    const checking::StageState state = checking::state_of(workspace, stage);
    const std::string module = workspace.student_module(stage.id);
    const std::vector<Filling> facts{{"stage", stage.id},
                                     {"file", stage.file()},
                                     {"command", workspace.check_command(stage.number())}};
    const bool failed = state.status == "failed";
    const bool is_extra =
        stage.id == stages::shuffle ? has(stages::placement) : stage.id > stages::loop;
    // Chording is given, so it is passing tests that earn it.
    if (checking::is_untouched(workspace, stage) ||
        (stage.id == stages::tests && !state.passed())) {
        unfinished_.push_back(stage.id);
        return;
    }
    if (!file_exists(module) || state.status == "compile_error") {
        remarks_.push_back({"game.does-not-compile", facts});
    } else if (failed && is_extra) {
        remarks_.push_back({"game.goes-without", facts});
    } else if (load_module(module_to_play(workspace, stage), stage.id) && failed) {
        remarks_.push_back({"game.may-misbehave", facts});
    }
    if (failed || !has(stage.id)) {
        unfinished_.push_back(stage.id);
    }
}

bool LoadedStages::load_module(const std::string& path, const std::string& stage) {
    const std::string complaint = load_stage_module(path);
    if (!complaint.empty()) {
        remarks_.push_back(
            {"game.does-not-load", {{"stage", stage}, {"reason", printable(complaint)}}});
    } else if (is_written(stage)) {
        usable_.push_back(stage);
    }
    return has(stage);
}

} // namespace sweep::game
