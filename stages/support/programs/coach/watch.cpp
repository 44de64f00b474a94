// `coach watch`: checks a stage whenever its file is saved, and moves on when it passes.
#include "coach/commands.hpp"
#include "common/files.hpp"
#include "platform/platform.hpp"

namespace sweep::coach {
namespace {

// It polls, because change notices fail on network drives and WSL mounts.
constexpr int poll_milliseconds = 200;

class Watcher {
public:
    explicit Watcher(const Program& program)
        : program_(program), stages_(read_stages(program.workspace.kit)) {
        for (const Stage& stage : stages_) {
            seen_.push_back(contents(stage));
        }
    }

    // Returns when every stage has passed.
    void run() {
        bool work_remains = move_on();
        while (work_remains) {
            program_.tell("coach.watch.waiting");
            const Stage& saved = wait_for_save();
            platform::print('\n' + std::string(screen_width - 1, '-') + '\n');
            work_remains = !check(saved) || move_on();
        }
    }

private:
    std::string contents(const Stage& stage) const {
        return read_file(program_.workspace.source(stage));
    }

    // Returns whether the stage passed.
    bool check(const Stage& stage) const {
        const Json verdict = run_check(program_, stage);
        const bool passed = verdict["status"].text() == "passed";
        platform::print('\n' + verdict["feedback"].text() + '\n');
        if (!passed) {
            const StageState state{stage, verdict, verdict["status"].text()};
            platform::print(next_steps(Progress::read(program_), state, false) + '\n');
        }
        return passed;
    }

    // Goes to the first stage that does not pass. Returns false if there is none.
    bool move_on() const {
        for (const Stage& stage : stages_) {
            const StageState state = state_of(program_.workspace, stage);
            if (state.passed()) {
                continue;
            }
            platform::print(progress_bar(Progress::read(program_)));
            if (!check(stage)) {
                return true;
            }
        }
        const Progress progress = Progress::read(program_);
        platform::print(progress_bar(progress) + what_comes_next(progress));
        return false;
    }

    // An editor may empty or remove a file while it saves, so the text must have settled.
    const Stage& wait_for_save() {
        Lines before = seen_;
        while (true) {
            platform::sleep_milliseconds(poll_milliseconds);
            for (std::size_t index = 0; index < stages_.size(); ++index) {
                const std::string now = contents(stages_[index]);
                if (now != seen_[index] && now == before[index] && !now.empty()) {
                    seen_[index] = now;
                    return stages_[index];
                }
                before[index] = now;
            }
        }
    }

    const Program& program_;
    std::vector<Stage> stages_;
    Lines seen_;
};

} // namespace

int watch(const Program& program) {
    Watcher(program).run();
    return 0;
}

} // namespace sweep::coach
