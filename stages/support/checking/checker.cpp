#include "checking/checker.hpp"

#include "base/files.hpp"
#include "checking/builder.hpp"
#include "checking/kit_files.hpp"
#include "checking/obstacles.hpp"
#include "checking/stage_state.hpp"
#include "checking/stamps.hpp"
#include "checking/whole_program.hpp"
#include "compiling/includes.hpp"
#include "compiling/standard_names.hpp"

namespace sweep::checking {
namespace {

class Checker {
public:
    explicit Checker(const Program& program)
        : messages_(program.messages), builder_(program.workspace),
          workspace_(builder_.workspace()) {
        builder_.lock();
    }

    // A verdict belongs to the text that was compiled, so a save meanwhile starts it afresh.
    Json check(const Stage& stage) {
        for (int attempt = 1;; ++attempt) {
            prepare(stage);
            const std::string saves = saves_of(workspace_, stage);
            Json verdict = judge(stage, {});
            const bool holds = saves_of(workspace_, stage) == saves;
            if (holds || attempt == most_attempts) {
                store_verdict(workspace_, stage, verdict, holds);
                return verdict;
            }
        }
    }

    Json replay(const Stage& stage, const std::string& code) {
        prepare(stage);
        return judge(stage, {"--replay", code});
    }

private:
    std::string suite_of(const Stage& stage) const {
        return workspace_.program_file("suite-" + stage.id);
    }

    Lines products_for(const Stage& stage) const {
        return {suite_of(stage), workspace_.program_file("referee")};
    }

    // One build for the programs and the stage's checks keeps every core busy.
    void prepare(const Stage& stage) {
        if (!stage.is_program() && !is_untouched(workspace_, stage) &&
            builder_.edited_headers().empty()) {
            builder_.build_with_feedback_programs("prepare-" + stage.id, products_for(stage));
        }
        builder_.update_programs();
    }

    Json judge(const Stage& stage, const Lines& more_options) {
        if (stage.is_program()) { // it has no single board to replay, so all is tried
            return judge_whole_program(stage);
        }
        const Lines options =
            referee_options(stage) + Lines{"--source", workspace_.source(stage)} + more_options;
        // The quick referee has nothing to wait for, but can only say why nothing is run.
        const bool needs_explaining =
            options[0] == "--compile-failed" || is_among("--suite", options);
        run_judge(needs_explaining ? "referee" : "quick-referee", stage, options);
        return with_missing_include(stage, verdict_written());
    }

    Json judge_whole_program(const Stage& stage) {
        if (is_untouched(workspace_, stage)) {
            run_judge("quick-referee", stage, {"--untouched"}); // the player need not be built
            return verdict_written();
        }
        update_whole_program(builder_, stage);
        Lines options{"--folder", workspace_.layout["program"]["folder"].text()};
        for (const std::string& name : words_of(workspace_.layout["program"]["files"])) {
            options = options + Lines{"--source", name};
        }
        if (const std::string played = workspace_.program_file("played-program");
            file_exists(played)) {
            options = options + Lines{"--program", played};
        }
        run_judge("player", stage, options);
        return verdict_written();
    }

    Lines referee_options(const Stage& stage) {
        if (is_untouched(workspace_, stage)) {
            builder_.update_module(stage);
            return {"--untouched"};
        }
        const Lines& edited = builder_.edited_headers();
        if (!edited.empty()) { // the suite might not build with them
            record_includes(workspace_, stage.id,
                            find_includes(workspace_, stage.id, scratch("includes")));
            if (Lines obstacle = find_obstacle(workspace_, stage, edited); !obstacle.empty()) {
                remove_stamp(workspace_, "stage-" + stage.id);
                return obstacle;
            }
        }
        builder_.build_given("prepare-" + stage.id, products_for(stage));
        builder_.update_module(stage);
        if (Lines obstacle = find_obstacle(workspace_, stage, edited); !obstacle.empty()) {
            return obstacle;
        }
        const std::string module = workspace_.student_module(stage.id);
        if (!file_exists(module)) {
            return {"--compile-failed"};
        }
        return earlier_stage_options(stage) +
               Lines{"--suite", suite_of(stage), "--module", stage.id + '=' + module};
    }

    // Where a handout has no solution for an earlier stage, the student's own is used, and the
    // referee is told if it has not passed.
    Lines earlier_stage_options(const Stage& stage) {
        Lines options;
        const Lines ids = workspace_.layout["stages"].keys();
        for (std::size_t index = 0; ids[index] != stage.id; ++index) {
            const Stage earlier = workspace_.stage(ids[index]);
            const bool is_solved = !workspace_.solution(earlier.id).empty();
            const bool is_asked = !workspace_.source(earlier).empty();
            if (!is_solved && !(is_asked && passes(earlier))) {
                options = options + Lines{"--unfinished", earlier.id};
            }
            if (is_solved || is_asked) {
                const std::string module = workspace_.given_module(earlier.id);
                options = options + Lines{"--module", earlier.id + '=' + module};
            }
        }
        return options;
    }

    bool passes(const Stage& earlier) {
        if (!has_current_verdict(workspace_, earlier)) {
            return check(earlier)["status"].text() == "passed";
        }
        builder_.update_module(earlier);
        return read_stored(workspace_.verdict_file(earlier.id))["status"].text() == "passed";
    }

    std::string scratch(const char* name) const { return workspace_.scratch_folder() + '/' + name; }

    void run_judge(const char* name, const Stage& stage, const Lines& options) const {
        remove_file(scratch("verdict.json")); // so that an old one is never taken for the new
        const Lines command{workspace_.program_file(name),
                            "--kit",
                            workspace_.kit,
                            "--stage",
                            stage.id,
                            "--language",
                            "auto",
                            "--compile-log",
                            workspace_.compile_log(stage.id),
                            "--work",
                            workspace_.scratch_folder(),
                            "--verdict",
                            scratch("verdict.json")};
        platform::run(command + options, scratch("judge.log"));
    }

    Json verdict_written() const {
        if (!file_exists(scratch("verdict.json"))) {
            throw KitError(platform::as_utf8(read_file(scratch("judge.log"))));
        }
        return read_json(scratch("verdict.json"));
    }

    Json with_missing_include(const Stage& stage, Json verdict) const {
        const std::string source = workspace_.source(stage);
        if (verdict["checks"].items().empty() ||
            contains(verdict["review"].dump(), R"("missing-include")") ||
            read_stamp(workspace_, "lacks-include-" + stage.id).empty()) {
            return verdict;
        }
        Sentence remark{"feedback.lacks-some-include", {{"file", stage.file()}}};
        if (const std::optional<StandardName> used = name_without_its_header(read_file(source))) {
            remark = {"feedback.lacks-include",
                      {{"file", stage.file()},
                       {"line", used->line},
                       {"name", used->name},
                       {"header", used->header}}};
        }
        const std::string paragraph = '\n' + wrapped(messages_.say(remark), 2);
        return verdict.set("feedback", verdict["feedback"].text() + paragraph);
    }

    const Messages& messages_;
    Builder builder_;
    const Workspace& workspace_;
};

} // namespace

Json check_stage(const Program& program, const Stage& stage) {
    return Checker(program).check(stage);
}

Json replay_stage(const Program& program, const Stage& stage, const std::string& code) {
    return Checker(program).replay(stage, code);
}

} // namespace sweep::checking
