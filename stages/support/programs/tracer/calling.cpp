#include "tracer/calling.hpp"

#include "base/faults.hpp"
#include "base/files.hpp"
#include "base/sanitizers.hpp"
#include "base/stopwatch.hpp"
#include "calls/function_table.hpp"
#include "calls/recorder.hpp"
#include "catalogue/catalogue.hpp"
#include "referee/crashes.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

namespace sweep::tracer {
namespace {

constexpr runtime::Limits call_limits{5'000'000, 10'000};
constexpr TimeLimits time_limits{2, 5};
constexpr std::size_t most_prints = 1'000'000;

const Options* call_options = nullptr;

void load_when_called(const char* stage) {
    if (const auto module = text_given(call_options->values("--earlier"), stage)) {
        load_stage_module(*module);
    }
}

std::unique_ptr<calls::Call> prepare(const Options& options) {
    TypedArguments typed([&](const std::string& name, const char*, const Refusal* refused) {
        const std::optional<std::string> text = text_given(options.values("--argument"), name);
        if (refused != nullptr || !text) {
            throw std::runtime_error("no usable value for " + name);
        }
        return *text;
    });
    for (const ListedFunction& function : all_functions()) {
        if (function.name == options.value("--call") && function.parse) {
            return function.call_on(typed);
        }
    }
    throw std::runtime_error("cannot call " + options.value("--call"));
}

// Those that are neither boards nor prints, as "safe_left = 3".
std::string values_among(const calls::Parts& parts) {
    Lines values;
    for (const calls::Part& part : parts) {
        if (part.board == nullptr && !part.is_printed) {
            values.push_back(*part.name == '\0' ? part.text : part.name + (" = " + part.text));
        }
    }
    return join(values, ", ");
}

Scene scene_of(const calls::Call& call, const calls::Parts& parts, Sentence outcome) {
    Scene scene;
    scene.call = call.text();
    scene.function = call.function().name;
    scene.call_row = call.number_called("row");
    scene.call_col = call.number_called("col");
    for (const calls::Part& part : parts) {
        if (part.board != nullptr) {
            scene.panels.push_back(
                calls::panel_of(*part.name == '\0' ? "try.result" : part.name, *part.board));
        }
    }
    outcome.fillings.emplace_back("name", scene.function);
    outcome.fillings.emplace_back("values", values_among(parts));
    scene.problem = std::move(outcome);
    return scene;
}

Scene scene_at(const calls::Call& call, const Breakdown& stop) {
    Scene scene = scene_of(call, call.arguments(), stop.sentence());
    scene.fault = stop.fault;
    return scene;
}

// A result that holds a board is drawn, and any other is spelled.
Scene scene_after(const calls::Call& call) {
    calls::Parts parts = call.result();
    const auto is_board = [](const calls::Part& part) { return part.board != nullptr; };
    Sentence outcome{"try.returned", {{"value", ""}}};
    if (!parts.empty() && std::none_of(parts.begin(), parts.end(), is_board)) {
        outcome = {"try.returned-value", {{"value", values_among(parts)}}};
        parts.clear();
    }
    const calls::Parts arguments = call.arguments();
    parts.insert(parts.end(), arguments.begin(), arguments.end());
    return scene_of(call, parts, outcome);
}

void report(const Options& options, const Scene& scene) {
    std::string bytes;
    put_scene(bytes, scene);
    if (options.has("--report")) {
        append_to_file(options.value("--report"), bytes);
    }
}

CallResult run_process(const CallRequest& request, const Lines& more_options) {
    const std::string report_file = request.work + "/call.report";
    const std::string output_file = request.work + "/call.output";
    write_file(report_file, "");
    const Lines command = call_command(request) + Lines{"--report", report_file} + more_options;
    sanitizers::set_for_calls("1000");
    const Ending ending = run_single_call(command, time_limits, output_file);
    const std::string bytes = read_file(report_file);
    if (bytes.empty()) {
        throw std::runtime_error(read_file(output_file, 1000));
    }
    FieldReader scenes(bytes);
    CallResult result{scenes.scene(), {}, {}, text_given(request.arguments, "random").has_value()};
    if (scenes.done()) {
        const Crash crash =
            explain_crash(ending, output_file, request.stage.file_name(), most_prints);
        result.after.call = result.before.call; // the boards went with the process
        result.after.break_off({crash.fault});
        result.after.prints = crash.prints;
    } else {
        result.after = scenes.scene();
        result.after.prints = read_file(output_file, most_prints);
    }
    return result;
}

// The trace is dropped unless the traced copy ends as the plain module has.
trace::Trace trace_of(CallRequest request, const Scene& plain) {
    const std::string recording = request.work + "/call.recording";
    write_file(recording, std::string(trace::long_recording, '\0'));
    request.module = request.traced;
    const Scene traced = run_process(request, {"--recording", recording}).after;
    trace::Trace trace = trace::read_trace(read_file(recording),
                                           {trace::traced_file(request.stage, request.source)});
    remove_file(recording);
    if (traced.fault != plain.fault && trace.ending != trace::Trace::cut) {
        return trace::read_trace("", trace.files);
    }
    return trace;
}

bool draws_from(Random random, const trace::Trace& run) {
    return std::all_of(run.steps.begin(), run.steps.end(), [&](const trace::Step& step) {
        return step.kind != trace::Step::draw ||
               (step.bound > 0 && random.below(step.bound) == step.drawn);
    });
}

bool same_panel(const Panel& one, const Panel& other) {
    return one.width == other.width && one.cells == other.cells;
}

} // namespace

CallResult call_function(const CallRequest& request) {
    CallResult result = run_process(request, {});
    if (!result.returned()) {
        result.trace = trace_of(request, result.after);
    }
    return result;
}

// A recording may end the call early, so the result comes from a run without one.
CallResult trace_function(const CallRequest& request) {
    CallResult result = run_process(request, {});
    result.trace = trace_of(request, result.after);
    return result;
}

std::string record_function(const CallRequest& request) {
    const std::string file = request.work + "/call.recording";
    write_file(file, std::string(trace::short_recording, '\0'));
    Scene after = run_process(request, {"--recording", file}).after;
    after.prints.clear();
    const std::string recording = read_file(file, trace::short_recording);
    std::string record;
    put_scene(record, after);
    put_field(record, recording.substr(0, recording.find_last_not_of('\0') + sizeof(trace::Event)));
    return record;
}

std::optional<CallResult> believe_record(const CallRequest& request, std::string_view record,
                                         const std::string& reference) {
    CallRequest right = request;
    right.module = reference;
    CallResult result = run_process(right, {});
    FieldReader fields(record);
    const Scene claimed = fields.scene();
    result.trace =
        trace::read_trace(fields.view(), {trace::traced_file(request.stage, request.source)});
    if (!result.returned() || result.trace.ending == trace::Trace::cut) {
        return result; // nothing is asked of either
    }

    // The rules fix the boards, unless they are drawn at random.
    std::vector<Panel>& panels = result.after.panels;
    const std::optional<std::string> seed = text_given(request.arguments, "random");
    const bool is_right = seed
                              ? draws_from(Random(std::stoull(*seed)), result.trace)
                              : result.trace.count(trace::Step::draw) == 0 &&
                                    std::equal(panels.begin(), panels.end(), claimed.panels.begin(),
                                               claimed.panels.end(), same_panel);
    Sentence& outcome = result.after.problem;
    if (!is_right || result.trace.ending != trace::Trace::returned ||
        claimed.problem.key != outcome.key || claimed.problem.fillings.empty()) {
        return std::nullopt;
    }
    if (claimed.problem.fillings[0].text != outcome.fillings[0].text) {
        // The solver's lists may be in another order, so none is asked for.
        outcome = {"try.returned"};
    }
    if (seed) {
        panels = claimed.panels; // only ever compared with the trace
    }
    return result;
}

Lines call_command(const CallRequest& request) {
    Lines command{platform::program_path(), "--call",   request.function,         "--module",
                  request.module,           "--source", request.stage.file_name()};
    for (const std::string& module : request.earlier_modules) {
        command.insert(command.end(), {"--earlier", module});
    }
    for (const std::string& argument : request.arguments) {
        command.insert(command.end(), {"--argument", argument});
    }
    return command;
}

int make_call(const Options& options) {
    std::setvbuf(stdout, nullptr, _IONBF, 0); // a crash must not swallow the last print
    call_options = &options;
    calls::TextStream::prints_to_console = true;
    const std::unique_ptr<calls::Call> call = prepare(options);
    report(options, scene_of(*call, call->arguments(), {"try.given"}));
    const std::string complaint = load_stage_module(options.value("--module"));
    if (!complaint.empty()) {
        report(options, scene_at(*call, {Fault::not_loaded, {{"reason", complaint}}}));
        return 1;
    }
    runtime::on_first_call(load_when_called);

    runtime::begin_watch(call_limits);
    Breakdown fault = fault_thrown_by([&] {
        if (options.has("--recording")) {
            trace::record_call(options.value("--recording"), options.value("--source"),
                               [&] { call->run(); });
        } else {
            call->run();
        }
    });
    if (const std::optional<runtime::Stop> stop = runtime::end_watch().stop) {
        fault = describe(*stop);
    }
    report(options, fault.fault == Fault::none ? scene_after(*call) : scene_at(*call, fault));
    std::_Exit(0); // no destructor of the student's runs unwatched
}

} // namespace sweep::tracer
