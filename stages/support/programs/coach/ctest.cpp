// What ctest runs, through cmake/check.cmake and cmake/summary.cmake. Students do not type these.
#include "base/files.hpp"
#include "base/platform/platform.hpp"
#include "checking/checker.hpp"
#include "checking/kit_files.hpp"
#include "coach/commands.hpp"

namespace sweep::coach {
namespace {

constexpr int lines_below_summary = 4; // three from ctest after a failure, and the prompt

// Of the stages that ctest has come to, the last is no failure if nobody has begun it, and it is
// the whole program or was not meant.
bool is_skipped(const Program& program, const Stage& stage, const Lines& stages_run) {
    if (stages_run.size() == 1 || !checking::is_untouched(program.workspace, stage)) {
        return false;
    }
    Lines all;
    for (const Stage& other : program.workspace.stages_with_program()) {
        all.push_back(other.id);
    }
    return stage.is_program() || stages_meant(stages_run, all).size() == 1;
}

} // namespace

Lines stages_meant(const Lines& stages_run, const Lines& all) {
    if (stages_run.empty() || !stages_run[0].starts_with('0')) {
        return stages_run;
    }
    const std::string digit = stages_run[0].substr(1, 1);
    Lines matches;
    for (const std::string& id : all) {
        if (contains(id, digit)) {
            matches.push_back(id);
        }
    }
    const bool is_by_digit =
        matches != all && join(matches, " ").starts_with(join(stages_run, " "));
    return is_by_digit ? Lines{stages_run[0]} : stages_run;
}

int test_stage(const Program& program) {
    const std::string progress = program.workspace.build + "/progress/";
    for (const Stage& stage : program.workspace.stages_with_program()) {
        if (Lines{stage.id} != program.arguments) {
            continue;
        }
        const Lines stages_run =
            split(read_file(progress + "last-run.txt"), '\n') + Lines{stage.id};
        write_file(progress + "last-run.txt", join(stages_run, "\n") + '\n');
        const Json verdict = checking::check_stage(program, stage);
        const bool skipped = is_skipped(program, stage, stages_run);
        platform::print((skipped ? "Skipped\n" : "") + printable(verdict["feedback"].text()));
        return skipped || verdict["status"].text() == "passed" ? 0 : 1;
    }
    throw not_understood(program, join(program.arguments, " "));
}

int summarise(const Program& program) {
    const Progress progress = Progress::read(program);
    Lines all;
    for (const StageState& state : progress.states) {
        all.push_back(state.stage.id);
    }
    const std::string last_run = read_file(program.workspace.build + "/progress/last-run.txt");
    const Lines meant = stages_meant(split(last_run, '\n'), all);
    platform::print('\n' + fitted_to_screen(summary(progress, meant) + '\n', lines_below_summary));
    return 0;
}

} // namespace sweep::coach
