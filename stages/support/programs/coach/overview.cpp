// `coach`: every stage's state, and the next thing to do.
#include "base/platform/platform.hpp"
#include "coach/commands.hpp"

namespace sweep::coach {

int overview(const Program& program) {
    const Progress progress = Progress::read(program);
    const StageState* next = progress.first_unfinished();
    std::string text = heading(progress) + '\n';
    for (const StageState& state : progress.states) {
        text += stage_line(progress, state, &state == next);
    }
    const bool has_feedback = next != nullptr && next->status != "not_started" &&
                              !next->verdict["feedback"].text().empty();
    text += '\n';
    text += has_feedback ? feedback_and_next_steps(progress, *next) : what_comes_next(progress);
    platform::print(text + '\n');
    program.tell("coach.more", {{"command", coach_command(program, "help")}});
    return 0;
}

} // namespace sweep::coach
