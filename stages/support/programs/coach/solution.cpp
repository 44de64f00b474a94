// `coach solution [NN] [--anyway]`: the reference, after a pass or on explicit request.
#include "coach/commands.hpp"
#include "common/files.hpp"
#include "platform/platform.hpp"

namespace sweep::coach {
namespace {

// The one just passed; before any pass, the first.
const StageState& latest_pass(const Progress& progress) {
    const StageState* latest = &progress.states.at(0);
    for (const StageState& state : progress.states) {
        if (!state.passed()) {
            break;
        }
        latest = &state;
    }
    return *latest;
}

} // namespace

int solution(const Program& program) {
    Lines words = program.arguments;
    const bool insists = std::erase(words, "--anyway") > 0;
    if (words.size() > 1) {
        throw not_understood(program, words[1]);
    }
    const Progress progress = Progress::read(program);
    const StageState& state =
        words.empty() ? latest_pass(progress) : stage_named(progress, words[0]);
    const Stage& stage = state.stage;
    const std::vector<Filling> facts{
        {"stage", stage.id},
        {"hint", coach_command(program, "hint " + stage.number())},
        {"anyway", coach_command(program, "solution " + stage.number() + " --anyway")}};

    const std::string& file = program.workspace.solution(stage.id);
    if (!file_exists(file)) {
        program.tell("coach.solution.none", facts);
        return 1;
    }
    if (!state.passed() && !insists) {
        program.tell("coach.solution.not-yet", facts);
        return 1;
    }
    program.tell("coach.solution.heading", facts);
    platform::print('\n' + printable(read_file(file)));
    return 0;
}

} // namespace sweep::coach
