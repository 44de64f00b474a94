#include "explain/failure_feedback.hpp"

#include "base/drawing.hpp"
#include "base/files.hpp"
#include "explain/advice/compile_feedback.hpp"
#include "explain/inquiry.hpp"
#include "explain/trace/clues.hpp"
#include "explain/trace/repetition.hpp"
#include "explain/traced_module.hpp"
#include "source/traced_copy.hpp"

#include <algorithm>
#include <stdexcept>

namespace sweep {
namespace {

constexpr int failure_indent = 2;

std::string indented(const Subject& subject, const Sentence& sentence) {
    return printable(wrapped(subject.messages.say(sentence), failure_indent));
}

// The name of a check would mislead where the code broke down before it could be judged.
Sentence heading_of(const Subject& subject, const CheckResult& check, const Findings& found) {
    const Fault fault = check.failure->fault;
    if (trace::never_ends(found.trace, fault)) {
        return {"failure.never-ends"};
    }
    if (breaks_off(fault) && (found.mistake.empty() || found.mistake != check.mistake)) {
        return {fault == Fault::outside_board ? "failure.outside" : "failure.stopped"};
    }
    return {"feedback.failed", {{"check", subject.messages.say(check.name)}}};
}

const char* question_about(const Scene& scene, const Findings& found) {
    const Fault fault = scene.fault;
    if (trace::never_ends(found.trace, fault)) {
        const bool recurses = fault == Fault::endless_recursion || fault == Fault::stack_overflow;
        return recurses ? "hint.endless-recursion" : "hint.endless-loop";
    }
    if (fault != Fault::none && !found.clues.empty()) {
        return fault == Fault::outside_board || fault == Fault::array ? "hint.outside"
                                                                      : "hint.fault";
    }
    if (scene.row >= 0 && !scene.panels.empty()) {
        return scene.panels.back().width > 0 ? "hint.cell" : "hint.text";
    }
    return "hint.value";
}

// `coach hint` shows it once for each thing that it is `about`.
Json hint_from(const Subject& subject, const CheckResult& check, const Findings& found,
               const std::string& cause) {
    const Scene& scene = *check.failure;
    std::string text =
        scene.call.empty() ? "" : indented(subject, {"hint.call", {{"call", scene.call}}});
    text += indented(subject, scene.problem);
    if (!found.clues.empty()) {
        text += trace::quote_clues({found.clues[0]}, found.trace.files, subject.messages);
    }
    if (!cause.empty() || scene.call_number > 0) {
        text += cause.empty() ? '\n' + indented(subject, {question_about(scene, found)}) : cause;
    }
    return Json::object().set("about", check.name + ' ' + scene.problem.key).set("text", text);
}

// The first warning in a function that the failing call ran, or in the file if that is not known.
std::vector<trace::Clue> warning_to_quote(const std::vector<LineWarning>& warnings,
                                          const trace::Trace& run) {
    for (const LineWarning& warning : warnings) {
        const auto holds_it = [&](const trace::Call& call) {
            const source::Tokens& tokens = run.outline_of(call.first_step).tokens;
            const source::Range function = run.statement_of(call.first_step).whole;
            return tokens[function.first].line <= warning.line &&
                   warning.line <= tokens[function.end - 1].line;
        };
        if (run.calls.empty() || std::any_of(run.calls.begin(), run.calls.end(), holds_it)) {
            trace::Clue clue{{"line.warning"}, 0, warning.line, warning.line};
            for (int step = run.size() - 1; step >= 0; --step) {
                if (run.steps[step].line == warning.line) {
                    clue = trace::clue_at(run, step, clue.reason);
                    break;
                }
            }
            clue.remark = warning.advice;
            return {clue};
        }
    }
    return {};
}

void choose_lines(const Subject& subject, const Scene& scene, Findings& found) {
    const bool is_explained = !found.clues.empty();
    if (!is_explained && contains(subject.compiler_log, "warning")) {
        const Compilation compilation{
            subject.kit, subject.compiler_log,
            stage_sources(subject.kit, subject.stage.id, subject.source_path)};
        found.clues = warning_to_quote(warnings_by_line(compilation), found.trace);
    }
    const Json table = read_json(subject.kit + "/stages/support/explain/mistake_lines.json");
    Lines topics = table.keys();
    std::erase_if(topics, [&](const std::string& topic) {
        return !is_among(found.mistake, words_of(table[topic]));
    });
    found.clues = trace::find_clues(found.trace, scene, found.clues, is_explained, topics);
}

std::string next_steps(const Subject& subject, bool has_trace) {
    if (subject.coach.empty()) {
        return "";
    }
    const Sentence steps{has_trace ? "failure.next-steps" : "failure.next-step",
                         {{"trace", watch_command(subject)},
                          {"hint", subject.coach + " hint " + subject.stage.number()}}};
    const std::string line = "  " + subject.messages.say(steps);
    return '\n' + (display_width(line) <= screen_width ? line : replaced(line, "    ", "\n  ")) +
           '\n';
}

// With no `module`, the call is not made again.
std::string tell_of(const Subject& subject, FailingCall call, const std::string& module,
                    Json& verdict) {
    const Messages& messages = subject.messages;
    const Scene scene = call.scene();
    const trace::TracedFile file = trace::traced_file(subject.stage, subject.source);
    Findings found = module.empty() ? Findings{scene.prints, call.check.mistake, call.check.detail}
                                    : look_into(call, file, module);
    found.trace.files = {file};
    if (!call.command.empty()) {
        call.save(subject.options.value("--work"), subject.stage.id);
    }
    choose_lines(subject, scene, found);

    std::string cause = indented(subject, found.detail); // a pointer that names no mistake
    if (const std::string key = "mistake." + found.mistake; messages.say(key) != key) {
        verdict.set("mistakes", Lines{found.mistake});
        cause = '\n' + explain(found.mistake, found.detail, messages);
    }
    Json lines = Json::array();
    for (const trace::Clue& clue : found.clues) {
        lines.add(clue.line);
    }
    const std::string picture = draw(scene, messages);
    verdict.set("picture", picture).set("replay", scene.replay).set("lines", lines);
    verdict.set("hint", hint_from(subject, call.check, found, cause));
    return fitted_to_screen(call.before + '\n' +
                            indented(subject, heading_of(subject, call.check, found)) + picture +
                            trace::quote_clues(found.clues, {file}, messages) + cause +
                            show_prints(subject, found.prints) + call.after +
                            next_steps(subject, !found.trace.steps.empty()));
}

// The function's own call of not_written_yet. That needs no trace.
std::string quote_placeholder(const Subject& subject, const std::string& function, Json& verdict) {
    const trace::TracedFile file = trace::traced_file(subject.stage, subject.source);
    const source::Outline& outline = *file.outline;
    for (const source::Statement& statement : outline.statements) {
        if (outline.functions[statement.function].name == function &&
            outline.tokens[statement.own.first].text == "not_written_yet") {
            const int line = outline.line_of(statement);
            verdict.set("lines", Json::array().add(line));
            return trace::quote_clues({{{}, 0, line, line}}, {file}, subject.messages);
        }
    }
    return "";
}

// Empty if the failure is of no call that could be made again.
Lines command_to_repeat(const Subject& subject, const Scene& scene, int check_index) {
    const Options& options = subject.options;
    if ((scene.call_number == 0 && scene.call.empty()) || options.has("--verify") ||
        scene.fault == Fault::too_slow) {
        return {};
    }
    const std::string work = options.value("--work");
    return Lines{options.value("--suite")} + options.words() +
           Lines{"--work",       work + "/rerun",
                 "--only",       std::to_string(check_index),
                 "--call",       std::to_string(std::max(scene.call_number, 1)),
                 "--memory-mb",  options.value("--memory-mb", "512"),
                 "--transcript", work + '/' + subject.stage.id + channel::transcript};
}

} // namespace

std::string show_failure(const Subject& subject, const CheckResult& check, int check_index,
                         const std::string& before, const std::string& after, Json& verdict) {
    const Scene& scene = *check.failure;
    if (scene.fault == Fault::not_written) {
        const std::string& name = scene.function.empty() ? scene.call : scene.function;
        verdict.set("mistakes", Lines{"function-not-written"});
        return before + '\n' +
               indented(subject,
                        {"feedback.failed", {{"check", subject.messages.say(check.name)}}}) +
               '\n' + indented(subject, {"fault.not-written", {{"name", name}}}) +
               quote_placeholder(subject, name, verdict) + after;
    }
    const FailingCall call{check, before, after, command_to_repeat(subject, scene, check_index)};
    std::string module;
    if (!call.command.empty() && subject.options.has("--copy-to")) {
        write_file(subject.options.value("--copy-to"),
                   source::traced_copy(source::Outline(subject.source), subject.stage.file_name()));
    } else if (!call.command.empty() && subject.options.value("--language") == "auto") { // at home
        module = traced_module(Workspace::find(), subject.stage);
    }
    return tell_of(subject, call, module, verdict);
}

std::string show_saved_failure(const Subject& subject, Json& verdict) {
    const std::optional<FailingCall> call =
        FailingCall::load(subject.options.value("--work"), subject.stage.id);
    if (!call) {
        throw std::runtime_error("no failure was saved");
    }
    return tell_of(subject, *call, subject.options.value("--traced"), verdict);
}

} // namespace sweep
