#include "referee/verdict.hpp"

#include "base/platform/platform.hpp"
#include "base/verdict.hpp"
#include "referee/credit.hpp"

#include <algorithm>
#include <cstdlib>
#include <stdexcept>
#include <tuple>

namespace sweep {
namespace {

constexpr int indent = 2;
constexpr std::size_t most_printed_lines = 6;

std::string paragraph(const Subject& subject, const Sentence& sentence) {
    return sentence.key.empty() ? "" : '\n' + wrapped(subject.messages.say(sentence), indent);
}

Json new_verdict(const Subject& subject, const char* status, const std::string& feedback) {
    return blank_verdict(subject.stage.id, status, feedback)
        .set("source", hex(hash_of(subject.source)));
}

const Explainer& explainer_for(const Subject& subject) {
    if (subject.explainer == nullptr) {
        throw std::logic_error("only the whole referee can explain this");
    }
    return *subject.explainer;
}

// A named mistake comes first, as the checks are ordered from root causes to their effects.
// Then comes a fault, whose line is sure, and then the smallest board. A function that is not
// written yet comes last.
const CheckResult* check_to_show(const Run& run) {
    const std::vector<bool> excused = excused_checks(run);
    const auto rank = [&](const CheckResult& check) {
        if (!check.failure || excused[&check - run.checks.data()]) {
            return std::tuple(4, std::size_t{0});
        }
        const Scene& scene = *check.failure;
        const std::size_t size = scene.panels.empty() ? 0 : scene.panels[0].cells.size();
        if (!check.mistake.empty() || scene.fault == Fault::not_written) {
            return std::tuple(check.mistake.empty() ? 3 : 0, std::size_t{0});
        }
        const bool is_fault = scene.fault != Fault::none;
        return std::tuple(is_fault ? 1 : 2, scene.steps.empty() ? size : 0);
    };
    const auto best = std::min_element(
        run.checks.begin(), run.checks.end(),
        [&](const CheckResult& a, const CheckResult& b) { return rank(a) < rank(b); });
    return &*best;
}

std::string unfinished_stage_called(const Subject& subject, const Run& run) {
    const auto found = std::find_first_of(subject.unfinished.begin(), subject.unfinished.end(),
                                          run.called.begin(), run.called.end());
    return found == subject.unfinished.end() ? "" : *found;
}

Json list_checks(const Run& run) {
    Json checks = Json::array();
    for (const CheckResult& check : run.checks) {
        Json entry = Json::object();
        entry.set("name", check.name).set("passed", !check.failure);
        const std::size_t colon = check.place.rfind(':');
        entry.set("file", check.place.substr(0, colon));
        entry.set("line", std::atoi(check.place.c_str() + (colon + 1)));
        checks.add(entry.set("criterion", check.criterion));
    }
    return checks;
}

} // namespace

std::string watch_command(const Subject& subject) {
    return subject.coach + " trace " + subject.stage.number();
}

std::string show_prints(const Subject& subject, const std::string& prints) {
    const Lines lines = split(printable(platform::as_utf8(prints)), '\n');
    std::string text = lines.empty() ? "" : paragraph(subject, {"feedback.printed"});
    for (std::size_t index = 0; index < std::min(lines.size(), most_printed_lines); ++index) {
        text += trimmed_right(shortened("    | " + lines[index], screen_width)) + '\n';
    }
    if (lines.size() <= most_printed_lines) {
        return text;
    }
    const Sentence more{"failure.all-prints", {{"command", watch_command(subject)}}};
    return text + "    " + (subject.coach.empty() ? "| ..." : subject.messages.say(more)) + '\n';
}

Json not_started_verdict(const Subject& subject) {
    const std::string header = replaced(subject.stage.file_name(), ".cpp", ".hpp");
    const Sentence advice{subject.stage.is_program() ? "own.begin" : "feedback.begin",
                          {{"file", subject.stage.file()}, {"header", header}}};
    return new_verdict(subject, "not_started",
                       subject.messages.say("status.not_started") + '\n' +
                           paragraph(subject, advice));
}

Json compile_error_verdict(const Subject& subject, const std::string& log) {
    Json verdict =
        new_verdict(subject, "compile_error", subject.messages.say("status.compile_error"));
    const std::string error = explainer_for(subject).first_error(subject, log, verdict);
    return verdict.set("feedback", verdict["feedback"].text() + '\n' + error);
}

Json unusable_header_verdict(const Subject& subject, const Sentence& why) {
    return new_verdict(subject, "compile_error",
                       subject.messages.say("status.unusable-header") + '\n' +
                           paragraph(subject, why));
}

Json traced_verdict(const Subject& subject) {
    Json verdict = new_verdict(subject, "failed", "");
    const std::string feedback = explainer_for(subject).saved_failure(subject, verdict);
    return verdict.set("feedback", feedback);
}

Json run_verdict(const Subject& subject, const Run& run) {
    if (platform::is_windows() && contains(run.load_error, platform::blocked_by_policy)) {
        throw std::runtime_error(run.load_error); // it is no fault of the student's
    }
    if (!run.load_error.empty()) {
        return compile_error_verdict(subject, run.load_error);
    }
    const CheckResult& shown = *check_to_show(run);
    const std::string waits_for = shown.failure ? unfinished_stage_called(subject, run) : "";
    if (shown.failure && !run.started && waits_for.empty()) {
        return not_started_verdict(subject);
    }

    const auto passed = std::count_if(run.checks.begin(), run.checks.end(),
                                      [](const CheckResult& check) { return !check.failure; });
    const auto total = static_cast<int>(run.checks.size());
    const char* tally = shown.failure ? "feedback.some-pass" : "feedback.all-pass";
    const Sentence heading{waits_for.empty() ? tally : "feedback.waiting",
                           {{"passed", passed}, {"total", total}, {"stage", waits_for}}};
    const bool is_replay = subject.options.has("--replay"); // one call earns nothing
    const Marks unearned = is_replay ? Marks() : Marks::of(subject.stage.facts, subject.messages);
    const Credit credit = is_replay ? Credit() : credit_for(run, unearned, subject.messages);
    std::string feedback = subject.stage.id + ": ";
    if (subject.shows_marks && waits_for.empty()) {
        feedback += credit.marks.total(subject.messages);
        feedback += shown.failure
                        ? "\n"
                        : subject.messages.say("marks.and") + subject.messages.say(heading) + '\n';
    } else {
        feedback += subject.messages.say(heading) + '\n';
    }
    Json verdict = new_verdict(subject, shown.failure ? "failed" : "passed", "");
    if (!waits_for.empty()) {
        feedback += paragraph(subject, {"feedback.waits", {{"stage", waits_for}}});
    } else if (shown.failure) {
        const auto index = static_cast<int>(&shown - run.checks.data());
        feedback = explainer_for(subject).failure(subject, shown, index, feedback,
                                                  paragraph(subject, credit.why_less), verdict);
        verdict.set("failing_check", index);
        verdict.set("wrong_answer_at", shown.failure->fault == Fault::none ? shown.place : "");
        verdict.set("failing_call", shown.failure->call_number);
    } else {
        feedback += show_prints(subject, run.prints);
    }
    if (contains(subject.compiler_log, "warning")) {
        const std::string warnings = explainer_for(subject).warnings(subject, verdict);
        feedback += verdict["picture"].text().empty() ? warnings : ""; // a failure quotes its own
    }
    if (!shown.failure && !is_replay && !subject.options.has("--verify")) {
        const std::string review = explainer_for(subject).review(subject, verdict);
        feedback += subject.coach.empty() ? "" : review; // the grader's page has its own list
    }

    verdict.set("checks", list_checks(run)).set("forfeit", run.forfeit);
    verdict.set("waits_for", waits_for).set("ceiling", credit.ceiling);
    verdict.set("notes", run.called_system ? Lines{"system-call"} : Lines{});
    verdict.set("criteria", credit.marks.json()).set("called", run.called);
    return verdict.set("wall_timeout", run.wall_timeout).set("feedback", feedback);
}

} // namespace sweep
