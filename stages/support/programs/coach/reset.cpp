// `coach reset NN`: puts the starter back, after keeping a copy of the student's file.
#include "coach/commands.hpp"
#include "common/files.hpp"

#include <stdexcept>

namespace sweep::coach {
namespace {

// Not the stage file's own name, so that a grader never takes a backup for the answer.
std::string unused_backup_name(const std::string& kit, const Stage& stage) {
    for (int number = 1;; ++number) {
        std::string name =
            "backups/stage-" + stage.number() + "-" + std::to_string(number) + ".cpp";
        if (!file_exists(join({kit, name}, "/"))) {
            return name;
        }
    }
}

} // namespace

int reset(const Program& program) {
    if (program.arguments.empty()) {
        throw Refusal{{"coach.needs-more", {{"example", coach_command(program, "reset 04")}}}};
    }
    const Stage stage = stage_named(Progress::read(program), program.arguments[0]).stage;
    const std::string& kit = program.workspace.kit;
    const std::string file = kit + "/" + stage.file(); // never the reference, whatever is checked
    const std::string work = read_whole_file(file);
    const std::string starter = read_whole_file(program.workspace.starter(stage));
    if (starter.empty()) {
        throw std::runtime_error(program.workspace.starter(stage) + " is missing");
    }
    if (same_lines(work, starter)) {
        program.tell("coach.reset.untouched", {{"file", stage.file()}});
        return 0;
    }
    if (!work.empty()) {
        const std::string backup = unused_backup_name(kit, stage);
        write_file(kit + "/" + backup, work);
        program.tell("coach.reset.kept", {{"backup", backup}});
    }
    write_file(file, starter);
    program.tell("coach.reset.done", {{"file", stage.file()}});
    return 0;
}

} // namespace sweep::coach
