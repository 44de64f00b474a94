// `coach watch`: checks a stage whenever its file is saved, and moves on when it passes.
#include "base/files.hpp"
#include "base/platform/platform.hpp"
#include "checking/configuration.hpp"
#include "checking/kit_files.hpp"
#include "coach/commands.hpp"

namespace sweep::coach {
namespace {

// It polls, because change notices fail on network drives and WSL mounts.
constexpr int poll_milliseconds = 200;

class Watcher {
public:
    explicit Watcher(Program program)
        : program_(std::move(program)), stages_(program_.workspace.stages_with_program()) {}

    // Returns when every stage has passed.
    void run() {
        seen_ = look();
        std::optional<Stage> saved;
        while (check_and_show(saved)) {
            saved = wait_for_change();
            checking::refresh(program_.workspace);
            seen_ = look();
        }
    }

private:
    // The text of each stage's own files, and last, that of the released solutions.
    Lines look() const {
        const Workspace& workspace = program_.workspace;
        Lines texts;
        for (const Stage& stage : stages_) {
            std::string& text = texts.emplace_back();
            for (const std::string& file : checking::work_files(workspace, stage)) {
                text += read_file(file);
            }
        }
        std::string released = "released";
        for (const std::string& id : workspace.layout["stages"].keys()) {
            released += read_file(workspace.released(workspace.stage(id)));
        }
        texts.push_back(released);
        return texts;
    }

    // Checks the saved stage, and after a pass the next ones, up to the first that does not pass.
    // Returns whether work remains.
    bool check_and_show(std::optional<Stage> stage) const {
        std::string passes;
        while (true) {
            if (!stage) {
                const Progress progress = Progress::read(program_);
                const StageState* next = progress.first_unfinished();
                if (next == nullptr) {
                    redraw(passes + summary(progress, {}));
                    return false;
                }
                stage = next->stage;
            }
            const Json verdict = run_check(program_, *stage);
            if (verdict["status"].text() != "passed") {
                redraw(passes + summary(Progress::read(program_), {stage->id}, false) + '\n' +
                       wrapped(program_.messages.say("coach.watch.waiting")));
                return true;
            }
            passes += verdict["feedback"].text() + '\n';
            stage.reset();
        }
    }

    static void redraw(const std::string& screen) {
        const std::string rule = '\n' + std::string(screen_width - 1, '-') + '\n';
        platform::print(platform::shows_colour() ? "\x1B[H\x1B[2J" : rule);
        platform::print(fitted_to_screen(screen));
    }

    // Returns the stage that was saved, or nothing if solutions were released. An editor may
    // empty or remove a file while it saves, so the text must have settled.
    std::optional<Stage> wait_for_change() const {
        for (Lines before = seen_;;) {
            platform::sleep_milliseconds(poll_milliseconds);
            const Lines now = look();
            for (std::size_t index = 0; index < now.size() && now == before; ++index) {
                if (now[index] != seen_[index] && !now[index].empty()) {
                    return index < stages_.size() ? std::optional(stages_[index]) : std::nullopt;
                }
            }
            before = now;
        }
    }

    Program program_;
    std::vector<Stage> stages_;
    Lines seen_;
};

} // namespace

int watch(const Program& program) {
    Watcher(program).run();
    return 0;
}

} // namespace sweep::coach
