#include "explain/rerun.hpp"

#include "base/files.hpp"
#include "base/options.hpp"
#include "base/sanitizers.hpp"
#include "base/stopwatch.hpp"
#include "calls/recording.hpp"
#include "referee/crashes.hpp"

namespace sweep {
namespace {

constexpr std::size_t most_rerun_bytes = 4'000'000;

std::string failing_call_file(const std::string& work, const std::string& stage) {
    return work + '/' + stage + channel::failing_call;
}

} // namespace

void FailingCall::save(const std::string& work, const std::string& stage) const {
    std::string bytes;
    put_scene(bytes, scene());
    for (const std::string& text : {check.name, check.mistake, before, after}) {
        put_field(bytes, text);
    }
    put_sentence(bytes, check.detail);
    put_number(bytes, static_cast<int>(check.first_of_process));
    for (const std::string& word : command) {
        put_field(bytes, word);
    }
    write_file(failing_call_file(work, stage), bytes);
}

std::optional<FailingCall> FailingCall::load(const std::string& work, const std::string& stage) {
    const std::string bytes = read_file(failing_call_file(work, stage));
    FieldReader fields(bytes);
    FailingCall call;
    call.check.failure = fields.scene();
    for (std::string* text : {&call.check.name, &call.check.mistake, &call.before, &call.after}) {
        *text = fields.field();
    }
    call.check.detail = fields.sentence();
    call.check.first_of_process = static_cast<std::size_t>(fields.number());
    while (!fields.done()) {
        call.command.push_back(fields.field());
    }
    return call.command.empty() ? std::nullopt : std::optional(call);
}

Rerun rerun(const FailingCall& call, const trace::TracedFile& file, const std::string& module) {
    const Options options(call.command);
    const std::string work = options.value("--work");
    const Fault fault = call.scene().fault;
    const std::string recording = work + "/recording";
    write_file(
        recording,
        std::string(never_ends(fault) ? trace::short_recording : trace::long_recording, '\0'));
    write_file(work + channel::latest_call, std::string(channel::latest_call_size, '\0'));
    write_file(work + channel::events, "");

    Lines command = call.command;
    const std::string own = options.value("--stage") + '=';
    for (std::string& word : command) {
        word = word.starts_with(own) ? own + module : word;
    }
    command.insert(command.end(), {"--recording", recording});
    sanitizers::set_for_calls(options.value("--memory-mb", "512"));
    const TimeLimits limits{4, fault == Fault::waiting ? 1.0 : 5.0};
    const Ending ending = run_single_call(command, limits, work + channel::output);

    Rerun result;
    result.trace = trace::read_trace(read_file(recording), {file});
    remove_file(recording);
    const Crash crash = explain_crash(ending, work + channel::output, file.name, most_rerun_bytes);
    result.prints = crash.prints;
    result.crash = crash.fault;
    const std::string bytes = read_file(work + channel::events, most_rerun_bytes);
    for (FieldReader events(bytes); !events.done();) {
        const std::string event = events.field();
        const std::string detail = events.field();
        if (event == "alone") {
            result.differs = detail == "differs";
        } else if (event == "failure") {
            result.failure = FieldReader(detail).scene();
        } else if (event == "traced") {
            result.prints = detail;
            result.crash = Fault::none;
        }
    }
    return result;
}

} // namespace sweep
