#include "game/guard.hpp"

#include "base/faults.hpp"
#include "base/files.hpp"
#include "base/platform/platform.hpp"
#include "calls/recorder.hpp"
#include "explain/trace/clues.hpp"

#include <cstdlib>
#include <exception>
#include <iostream>
#include <optional>

namespace sweep::game {
namespace {

// Far more than a sound answer needs on the largest level.
constexpr runtime::Limits limits_in_play{20'000'000, 4000};
constexpr long long most_statements_without_a_step = 100'000'000;
constexpr long long steps_recorded = 5'000;
constexpr int crash_status = 70;

int guards = 0;

// Recording every move would slow the game down, so it begins only once a fault is at hand.
class FaultFinder : public runtime::Observer {
public:
    explicit FaultFinder(const Program& program) : program_(program) {
        current = this;
        runtime::observe(this);
        platform::on_crash([] {
            if (current != nullptr) {
                current->record().stopped(Fault::crash);
                current->end_program(Fault::crash, {"game.crashed"}, crash_status);
            }
        });
    }

    ~FaultFinder() override {
        current = nullptr;
        runtime::observe(nullptr);
    }

    FaultFinder(const FaultFinder&) = delete;
    FaultFinder& operator=(const FaultFinder&) = delete;

    void reaches(const sweep_tracing::Frame& /*frame*/) override {
        is_unwritten_ = false;
        if (++statements_ > most_statements_without_a_step) {
            record();
        }
    }

    void tested(bool /*outcome*/) override {}

    // An exception is passing, and has taken the call's variables with it.
    void leaves() override {
        if (std::uncaught_exceptions() > 0 && !is_unwritten_) {
            record();
        }
    }

    void cell(const Board& board, int row, TracedInt col) override {
        const bool outside =
            row < 0 || row >= board.height() || col.value < 0 || col.value >= board.width();
        if (outside || is_near_the_limit()) {
            record().cell(board, row, col);
        }
    }

    void draw(TracedInt bound, int drawn) override {
        if (bound.value < 1 || is_near_the_limit()) {
            record().draw(bound, drawn);
        }
    }

    void stopped(Fault reason) override {
        is_unwritten_ = reason == Fault::not_written; // the game tries for that, and goes on
        if (!is_unwritten_) {
            record().stopped(reason);
        }
    }

    void board_ends(const Board& /*board*/) override {}

    // The game tries out unfinished stages, and survives what they do.
    static void forget_handled_fault() {
        if (current != nullptr && current->recorder_ && std::uncaught_exceptions() == 0) {
            current->recorder_.reset();
            runtime::observe(current);
        }
    }

    void explain(Fault fault, const Sentence& account) {
        const Messages& messages = program_.messages;
        platform::print('\n' + wrapped(messages.say("game.stopped")) +
                        wrapped(messages.say(account), 2));
        if (recorder_) {
            const trace::Trace trace = trace::read_trace(memory_, files_);
            Scene failure;
            failure.fault = fault;
            failure.problem = account;
            if (fault == Fault::crash && !trace.calls.empty() &&
                trace.calls.back().depth > limits_in_play.depth) {
                failure.fault = Fault::stack_overflow;
            }
            platform::print(
                trace::quote_clues(trace::find_clues(trace, failure), files_, messages));
        }
        program_.tell("game.run-checks", {{"command", program_.workspace.check_command()}});
    }

private:
    bool is_near_the_limit() {
        statements_ = 0;
        return guards > 0 && runtime::measures().steps > limits_in_play.steps - steps_recorded;
    }

    // From now on the recorder is the observer.
    trace::Recorder& record() {
        if (!recorder_) {
            const Workspace& workspace = program_.workspace;
            Lines names;
            files_.clear();
            for (const Stage& stage : workspace.stages()) {
                names.push_back(stage.file_name());
                files_.push_back(trace::traced_file(stage, read_file(workspace.source(stage))));
            }
            memory_.assign(trace::short_recording, '\0');
            recorder_.emplace(names, memory_, [this] { end_when_full(); });
            recorder_->catch_up();
        }
        return *recorder_;
    }

    // Nothing can be thrown from a report. A stack that overflowed fills it up, too.
    void end_when_full() {
        const bool is_loop = statements_ > most_statements_without_a_step ||
                             runtime::measures().steps > limits_in_play.steps - steps_recorded;
        if (is_loop) {
            end_program(Fault::endless_loop, {message_key(Fault::endless_loop)}, 1);
        }
    }

    [[noreturn]] void end_program(Fault fault, const Sentence& account, int status) {
        runtime::observe(nullptr);
        std::cout.flush();
        platform::mute_standard_output(false);
        explain(fault, account);
        std::_Exit(status);
    }

    static inline FaultFinder* current = nullptr;

    const Program& program_;
    bool is_unwritten_ = false;
    long long statements_ = 0; // since the last cell or draw
    std::vector<trace::TracedFile> files_;
    std::string memory_;
    std::optional<trace::Recorder> recorder_;
};

} // namespace

Guard::Guard() {
    if (guards++ == 0) {
        FaultFinder::forget_handled_fault();
        runtime::begin_watch(limits_in_play);
    }
}

Guard::~Guard() {
    if (--guards == 0) {
        runtime::end_watch();
    }
}

int run_guarded(const Program& program, const std::function<void()>& body) {
    FaultFinder finder(program);
    try {
        body();
        return 0;
    } catch (const Refusal&) {
        throw;
    } catch (const KitError&) {
        throw;
    } catch (const runtime::Stop& stop) {
        const bool unwritten = stop.reason == Fault::not_written;
        finder.explain(stop.reason,
                       unwritten ? Sentence{"game.not-written"} : describe(stop).sentence());
    } catch (const std::exception& error) {
        finder.explain(Fault::exception, {"game.exception", {{"reason", printable(error.what())}}});
    } catch (...) {
        finder.explain(Fault::exception, {"game.exception", {{"reason", "?"}}});
    }
    return 1;
}

} // namespace sweep::game
