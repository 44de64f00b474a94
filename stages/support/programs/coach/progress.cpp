#include "coach/progress.hpp"

#include "common/files.hpp"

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

const Standing* find_stage(const Progress& progress, const std::string& id) {
    const auto found = std::find_if(progress.standings.begin(), progress.standings.end(),
                                    [&](const Standing& other) { return other.stage.id == id; });
    return found == progress.standings.end() ? nullptr : &*found;
}

} // namespace

Progress Progress::read(const Program& program) {
    const Workspace& workspace = program.workspace;
    Progress progress{workspace, program.messages, {}};
    for (const Stage& stage : read_stages(workspace.kit)) {
        progress.standings.push_back(standing_of(workspace, stage));
    }
    return progress;
}

bool Progress::can_wait(const Standing& standing) const {
    const auto is_released = [this](const Standing& other) {
        return file_exists(workspace.released(other.stage));
    };
    const auto is_due = [&](const Standing& other) {
        return !other.passed() && !is_released(other);
    };
    return !standing.passed() && is_released(standing) &&
           std::any_of(standings.begin(), standings.end(), is_due);
}

const Standing* Progress::first_unfinished() const {
    const auto found =
        std::find_if(standings.begin(), standings.end(), [this](const Standing& standing) {
            return !standing.passed() && !can_wait(standing);
        });
    return found == standings.end() ? nullptr : &*found;
}

std::string progress_bar(const Progress& progress) {
    std::string bar;
    for (const Standing& standing : progress.standings) {
        bar += standing.passed() ? '#' : '.';
    }
    const auto passed = std::count(bar.begin(), bar.end(), '#');
    const auto total = static_cast<int>(bar.size());
    std::string text = wrapped(progress.messages.say(
        "progress.bar", {{"bar", bar}, {"passed", passed}, {"total", total}}));
    Lines waiting;
    for (const Standing& standing : progress.standings) {
        if (progress.can_wait(standing)) {
            waiting.push_back(standing.stage.number());
        }
    }
    if (!waiting.empty()) {
        text +=
            wrapped(progress.messages.say("progress.released", {{"stages", join(waiting, ", ")}}));
    }
    return text;
}

std::string stage_line(const Progress& progress, const Standing& standing, bool is_current) {
    const std::string& title = standing.stage.facts["title"][progress.messages.language()].text();
    return (is_current ? "> " : "  ") + standing.stage.number() + "  " + padded(title, 34) +
           progress.messages.say(status_key(standing.status)) + '\n';
}

std::string what_comes_next(const Progress& progress) {
    const Messages& messages = progress.messages;
    const Standing* next = progress.first_unfinished();
    std::string text = wrapped(messages.say("progress.finished"));
    if (next != nullptr) {
        const std::string& title = next->stage.facts["title"][messages.language()].text();
        text =
            wrapped(messages.say("progress.next", {{"stage", next->stage.id}, {"title", title}}));
        text += labelled(progress, "next.edit", next->stage.file());
        text += labelled(progress, "next.check",
                         progress.workspace.check_command(next->stage.number()));
    }
    return text +
           labelled(progress, "next.play", progress.workspace.program_command("minesweeper"));
}

std::string next_steps(const Progress& progress, const Standing& standing, bool with_rerun) {
    const Standing* awaited = find_stage(progress, standing.verdict["waits_for"].text());
    const Stage& stage = awaited != nullptr ? awaited->stage : standing.stage;
    const Workspace& workspace = progress.workspace;
    const char* check = standing.status == "not_started" ? "next.check" : "next.rerun";
    std::string text = labelled(progress, "next.edit", stage.file());
    if (with_rerun) {
        text += labelled(progress, check, workspace.check_command(stage.number()));
    }
    for (const Json& mistake : standing.verdict["mistakes"].items()) {
        text += page_on(progress, mistake.text());
    }
    return text + labelled(progress, "next.stuck",
                           workspace.program_command("coach") + " hint " + stage.number());
}

std::string summary(const Progress& progress, const Lines& stages_run) {
    std::string remarks; // of stages that passed, but with warnings or prints
    for (const Standing& standing : progress.standings) {
        if (std::count(stages_run.begin(), stages_run.end(), standing.stage.id) == 0 ||
            (stages_run.size() > 1 && progress.can_wait(standing))) {
            continue;
        }
        const std::string& feedback = standing.verdict["feedback"].text();
        if (!standing.passed()) {
            return progress_bar(progress) + '\n' + feedback + '\n' + next_steps(progress, standing);
        }
        if (stages_run.size() == 1 || split(feedback, '\n').size() > 1) {
            remarks += feedback + '\n';
        }
    }
    return progress_bar(progress) + '\n' + remarks + what_comes_next(progress);
}

} // namespace sweep::coach
