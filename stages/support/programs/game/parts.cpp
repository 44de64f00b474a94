#include "game/parts.hpp"

#include "common/files.hpp"
#include "common/standing.hpp"
#include "game/freshness.hpp"
#include "game/probes.hpp"

namespace sweep::game {

Parts Parts::load(Program& program, Source source) {
    bring_up_to_date(program, source);
    const Workspace& workspace = program.workspace;
    Parts parts;
    Lines stand_ins;
    for (const std::string& id : workspace.layout["stages"].keys()) {
        const bool asked = file_exists(workspace.source({id, {}}));
        const bool solved = may_use_solution(workspace, id, source);
        if (asked &&
            (!solved || (source == Source::student && standing_of(workspace, {id, {}}).passed()))) {
            parts.load_students(workspace, {id, {}});
        } else if (solved) {
            parts.load_module(workspace.reference_module(id), id);
            stand_ins.push_back(Stage{id, {}}.number());
        }
    }
    if (source == Source::student && !stand_ins.empty()) {
        parts.remarks_.push_back({"game.stand-ins", {{"stages", join(stand_ins, ", ")}}});
    }
    return parts;
}

void Parts::load_students(const Workspace& workspace, const Stage& stage) {
    const Standing standing = standing_of(workspace, stage);
    const std::string module = workspace.student_module(stage.id);
    const std::vector<Filling> facts{{"stage", stage.id},
                                     {"file", stage.file()},
                                     {"command", workspace.check_command(stage.number())}};
    const bool failed = standing.status == "failed";
    const bool is_extra =
        stage.id == stages::shuffle ? has(stages::placement) : stage.id > stages::loop;
    // Chording is given, so it is passing tests that earn it.
    if (is_untouched(workspace, stage) || (stage.id == stages::tests && !standing.passed())) {
        unfinished_.insert(stage.id);
        return;
    }
    if (!file_exists(module) || standing.status == "compile_error") {
        remarks_.push_back({"game.does-not-compile", facts});
    } else if (failed && is_extra) {
        remarks_.push_back({"game.goes-without", facts});
    } else if (load_module(module, stage.id) && failed) {
        remarks_.push_back({"game.may-misbehave", facts});
    }
    if (failed || !has(stage.id)) {
        unfinished_.insert(stage.id);
    }
}

bool Parts::load_module(const std::string& path, const std::string& stage) {
    const std::string complaint = load_stage_module(path);
    if (!complaint.empty()) {
        remarks_.push_back(
            {"game.does-not-load", {{"stage", stage}, {"reason", printable(complaint)}}});
    } else if (is_written(stage)) {
        usable_.insert(stage);
    }
    return has(stage);
}

} // namespace sweep::game
