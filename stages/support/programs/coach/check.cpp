// `coach check [NN]`: checks one stage, and shows one screen and nothing else.
#include "base/platform/platform.hpp"
#include "coach/commands.hpp"

namespace sweep::coach {

int check(const Program& program) {
    const Progress before = Progress::read(program);
    const StageState* state = program.arguments.empty()
                                  ? before.being_worked_on()
                                  : &stage_named(before, program.arguments[0]);
    if (state == nullptr) {
        platform::print(summary(before, {}));
        return 0;
    }
    try {
        const Json verdict = run_check(program, state->stage);
        platform::print(fitted_to_screen(summary(Progress::read(program), {state->stage.id})));
        return verdict["status"].text() == "passed" ? 0 : 1;
    } catch (const KitError& error) {
        program.tell(error);
        return 1;
    }
}

} // namespace sweep::coach
