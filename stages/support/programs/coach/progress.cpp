#include "coach/progress.hpp"

#include "base/files.hpp"
#include "checking/kit_files.hpp"

#include <algorithm>

namespace sweep::coach {
namespace {

std::string labelled(const Progress& progress, const char* key, const std::string& text) {
    return "  " + padded(progress.messages.say(key), 7) + text + '\n';
}

// The chapter's page on known mistakes, built in a handout and as Markdown in the repository.
std::string page_on(const Progress& progress, const std::string& mistake) {
    const std::string& language = progress.messages.language();
    for (const std::string& page : {"chapter/" + language + "/troubleshooting.html",
                                    "docs/" + language + "/troubleshooting.md"}) {
        if (file_exists(progress.workspace.kit + "/" + page)) {
            return labelled(progress, "next.read", join({page, mistake}, "#"));
        }
    }
    return "";
}

const char* status_key(const std::string& status) {
    return status == "passed"          ? "coach.status.passed"
           : status == "failed"        ? "coach.status.failed"
           : status == "compile_error" ? "status.compile_error"
           : status == "not_started"   ? "status.not_started"
                                       : "coach.status.unchecked";
}

const StageState* find_stage(const Progress& progress, const std::string& id) {
    const auto found = std::find_if(progress.states.begin(), progress.states.end(),
                                    [&](const StageState& other) { return other.stage.id == id; });
    return found == progress.states.end() ? nullptr : &*found;
}

} // namespace

Progress Progress::read(const Program& program) {
    const Workspace& workspace = program.workspace;
    Progress progress{workspace, program.messages, {}};
    for (const Stage& stage : workspace.stages_with_program()) {
        progress.states.push_back(checking::state_of(workspace, stage));
    }
    return progress;
}

bool Progress::can_wait(const StageState& state) const {
    const auto is_released = [this](const StageState& other) {
        return file_exists(workspace.released(other.stage));
    };
    const auto is_due = [&](const StageState& other) {
        return !other.passed() && !is_released(other) && counts(other);
    };
    return !state.passed() && is_released(state) &&
           std::any_of(states.begin(), states.end(), is_due);
}

bool Progress::counts(const StageState& state) const {
    return !state.stage.is_program() || state.status != "not_started" || states.size() == 1;
}

const StageState* Progress::first_unfinished() const {
    const auto found = std::find_if(states.begin(), states.end(), [this](const StageState& state) {
        return !state.passed() && !can_wait(state) && counts(state);
    });
    return found == states.end() ? nullptr : &*found;
}

const StageState* Progress::being_worked_on() const {
    const StageState* latest = nullptr;
    long long latest_time = 0;
    for (const StageState& state : states) {
        const bool is_changed = state.status == "unchecked";
        for (const std::string& file :
             is_changed ? checking::work_files(workspace, state.stage) : Lines{}) {
            if (latest == nullptr || time_saved(file) > latest_time) {
                latest = &state;
                latest_time = time_saved(file);
            }
        }
    }
    return latest != nullptr ? latest : first_unfinished();
}

bool Progress::is_new_student() const {
    return std::all_of(states.begin(), states.end(),
                       [](const StageState& state) { return state.status == "not_started"; });
}

std::string progress_bar(const Progress& progress) {
    std::string bar;
    for (const StageState& state : progress.states) {
        bar += !progress.counts(state) ? "" : state.passed() ? "#" : ".";
    }
    const auto passed = std::count(bar.begin(), bar.end(), '#');
    const auto total = static_cast<int>(bar.size());
    std::string text = wrapped(progress.messages.say(
        "progress.bar", {{"bar", bar}, {"passed", passed}, {"total", total}}));
    Lines waiting;
    for (const StageState& state : progress.states) {
        if (progress.can_wait(state)) {
            waiting.push_back(state.stage.number());
        }
    }
    if (!waiting.empty()) {
        text +=
            wrapped(progress.messages.say("progress.released", {{"stages", join(waiting, ", ")}}));
    }
    return text;
}

std::string heading(const Progress& progress) {
    const std::string welcome = wrapped(progress.messages.say("coach.welcome")) + '\n';
    return (progress.is_new_student() ? welcome : "") + progress_bar(progress);
}

std::string stage_line(const Progress& progress, const StageState& state, bool is_current) {
    const std::string& title = progress.messages.choose(state.stage.facts["title"]).text();
    return (is_current ? "> " : "  ") + state.stage.number() + "  " + padded(title, 34) +
           progress.messages.say(progress.counts(state) ? status_key(state.status)
                                                        : "own.any-time") +
           '\n';
}

std::string what_comes_next(const Progress& progress) {
    const Messages& messages = progress.messages;
    const StageState* next = progress.first_unfinished();
    std::string text = wrapped(messages.say("progress.all-passed"));
    if (next == nullptr && !progress.states.empty() && !progress.counts(progress.states.back())) {
        text += wrapped(
            messages.say("own.invitation", {{"file", progress.states.back().stage.file()}}));
    } else if (next != nullptr) {
        const std::string& title = messages.choose(next->stage.facts["title"]).text();
        text =
            wrapped(messages.say("progress.next", {{"stage", next->stage.id}, {"title", title}}));
        text += labelled(progress, "next.edit", next->stage.file());
        text += labelled(progress, "next.check",
                         progress.workspace.check_command(next->stage.number()));
    }
    return text +
           labelled(progress, "next.play", progress.workspace.program_command("minesweeper"));
}

std::string feedback_and_next_steps(const Progress& progress, const StageState& state,
                                    bool with_rerun) {
    std::string pages;
    for (const Json& mistake : state.verdict["mistakes"].items()) {
        pages += page_on(progress, mistake.text());
    }
    const std::string& feedback = state.verdict["feedback"].text();
    if (!state.verdict["hint"].keys().empty()) { // a failing call ends with its own next steps
        return feedback + pages;
    }

    const StageState* awaited = find_stage(progress, state.verdict["waits_for"].text());
    const Stage& stage = awaited != nullptr ? awaited->stage : state.stage;
    const Workspace& workspace = progress.workspace;
    const char* check = state.status == "not_started" ? "next.check" : "next.rerun";
    std::string text = feedback + '\n' + labelled(progress, "next.edit", stage.file());
    if (with_rerun) {
        text += labelled(progress, check, workspace.check_command(stage.number()));
    }
    return text + pages +
           labelled(progress, "next.stuck",
                    workspace.program_command("coach") + " hint " + stage.number());
}

std::string summary(const Progress& progress, const Lines& stages_run, bool with_rerun) {
    std::string remarks; // of stages that passed, but with warnings or prints
    for (const StageState& state : progress.states) {
        if (std::count(stages_run.begin(), stages_run.end(), state.stage.id) == 0 ||
            (stages_run.size() > 1 && (progress.can_wait(state) || !progress.counts(state)))) {
            continue;
        }
        if (!state.passed()) {
            return heading(progress) + '\n' + feedback_and_next_steps(progress, state, with_rerun);
        }
        const std::string& feedback = state.verdict["feedback"].text();
        // The tips on style of many stages at once would only nag.
        const std::string& review = state.verdict["review_text"].text();
        const std::string remark =
            stages_run.size() == 1 || review.empty() ? feedback : replaced(feedback, review, "");
        if (stages_run.size() == 1 || split(remark, '\n').size() > 1) {
            remarks += remark + '\n';
        }
        if (stages_run.size() == 1 && !state.stage.is_program()) {
            const std::string coach = progress.workspace.program_command("coach");
            remarks +=
                labelled(progress, "next.quiz", coach + " quiz " + state.stage.number()) + '\n';
        }
    }
    return heading(progress) + '\n' + remarks + what_comes_next(progress);
}

} // namespace sweep::coach
