// The work of `coach try`, `trace`, `debug` and `quiz`. The coach builds this when it is first
// needed, and starts it as: tracer COMMAND STAGE [FUNCTION] [NAME=VALUE ...]
#include "base/files.hpp"
#include "base/platform/platform.hpp"
#include "explain/rerun.hpp"
#include "explain/traced_module.hpp"
#include "mine_counting.hpp"
#include "recursive_expansion.hpp"
#include "stack_expansion.hpp"
#include "tracer/account.hpp"
#include "tracer/choosing.hpp"
#include "tracer/debugging.hpp"
#include "tracer/page.hpp"
#include "tracer/quiz.hpp"

#include <csignal>
#include <exception>

namespace sweep::tracer {
namespace {

int try_call(const Program& program, const Stage& stage, const Lines& words) {
    const CallRequest request = choose_call(program, stage, words, true);
    const CallResult result = call_function(request);
    platform::print('\n' + describe_outcome(result, program.messages) + '\n');
    if (words.size() < 2) {
        offer_command(program, "try.again", "try " + words_for(request));
    }
    offer_command(program, "try.watch", "trace " + words_for(request));
    return result.returned() ? 0 : 1;
}

void show_trace(const Program& program, const CallResult& call) {
    const Workspace& workspace = program.workspace;
    platform::print('\n' + describe_steps(call, program.messages) + '\n' +
                    describe_outcome(call, program.messages) + '\n');
    const std::string page = workspace.build + "/trace.html";
    write_file(page, page_of(call, workspace.kit, program.messages));
    platform::print(program.messages.say("trace.page") + "\n  " + page + '\n');
}

// The coach has just checked the stage. Typed words mean some other call.
std::optional<FailingCall> failing_call(const Program& program, const Stage& stage,
                                        const Lines& words) {
    return words.empty() ? FailingCall::load(program.workspace.scratch_folder(), stage.id)
                         : std::nullopt;
}

CallResult trace_failure(const Program& program, const Stage& stage, const FailingCall& call) {
    const Workspace& workspace = program.workspace;
    Rerun run = rerun(call, trace::traced_file(stage, read_file(workspace.source(stage))),
                      traced_module(workspace, stage));
    CallResult result{call.scene(), call.scene(), std::move(run.trace)};
    result.after.prints = run.prints;
    std::erase_if(result.before.panels, [](const Panel& panel) {
        return panel.label == "panel.expected" || panel.label == "panel.yours";
    });
    return result;
}

int trace_call(const Program& program, const Stage& stage, const Lines& words) {
    if (const std::optional<FailingCall> call = failing_call(program, stage, words)) {
        show_trace(program, trace_failure(program, stage, *call));
        return 0;
    }
    const CallRequest request = choose_call(program, stage, words, false);
    show_trace(program, trace_function(request));
    if (words.empty()) {
        offer_command(program, "trace.own-call", "trace " + words_for(request));
    }
    return 0;
}

int debug_call(const Program& program, const Stage& stage, const Lines& words) {
    std::signal(SIGINT, [](int) {}); // Ctrl-C is for the debugger
    if (const std::optional<FailingCall> call = failing_call(program, stage, words)) {
        const std::vector<trace::Call> calls = trace_failure(program, stage, *call).trace.calls;
        std::string function = call->scene().function;
        if (!calls.empty() && !calls[0].function.empty()) {
            function = calls[0].function;
        } else if (function.empty()) { // a Trial need not name one
            function = functions_of(program.workspace.starter(stage), stage)[0].name;
        }
        program.tell("debug.failing-call", {{"call", printable(call->scene().call)}});
        return debug(program, call->command,
                     {stage.file_name(), function, "*(int*)&sweep_in_failing_call != 0"});
    }
    const CallRequest request = choose_call(program, stage, words, false);
    return debug(program, call_command(request), {stage.file_name(), request.function, "1"});
}

int obey(Program& program) {
    const Lines& words = program.arguments;
    if (words.size() < 2) {
        const std::string example = program.workspace.program_command("coach") + " try 04";
        throw Refusal{{"coach.needs-more", {{"example", example}}}};
    }
    const auto command = words[0] == "try"     ? try_call
                         : words[0] == "quiz"  ? quiz
                         : words[0] == "debug" ? debug_call
                                               : trace_call;
    return command(program, program.workspace.stage(words[1]), {words.begin() + 2, words.end()});
}

} // namespace
} // namespace sweep::tracer

int main(int argc, char** argv) {
    using namespace sweep;
    calls::named("open_cell", open_cell);
    calls::named("expand_recursively", expand_recursively);
    calls::named("expand_with_stack", expand_with_stack);
    const Options options(platform::start(argc, argv));
    if (options.words().empty() || !options.words()[0].starts_with("--")) {
        return run_program(argc, argv, tracer::obey);
    }
    try {
        return options.has("--questions") ? tracer::write_questions(options)
                                          : tracer::make_call(options);
    } catch (const std::exception& error) {
        platform::print(printable(error.what()) + '\n');
        return 2;
    }
}
