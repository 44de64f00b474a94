// One run of one of the student's tests, on one version of chord.
#pragma once

#include "chording.hpp"
#include "common/stops.hpp"
#include "harness/harness.hpp"
#include "judging/runner.hpp"
#include "runtime/board_cells.hpp"

#include <optional>
#include <string>

namespace sweep::judging {

// Room for a test that tries some thousands of boards.
constexpr runtime::Limits limits_of_a_test{5'000'000, 5'000};

struct Attempt {
    TestRun run;
    std::optional<Sentence> fault; // why it did not reach its end
    Scene scene;                   // of the last call of chord before any failure
    std::uint64_t effects = 0;     // a hash of all that chord did

    bool passed() const { return !run.failed && !fault; }
};

inline Runner runner() {
    return reinterpret_cast<Runner (*)()>(runner_entry().enter())();
}

inline std::string title_of(const Test& test) {
    return "TEST_CASE(" + string_literal(shortened(printable(test.name), 56)) + ")";
}

inline Attempt attempt(const Test& test, const Chording& version) {
    Attempt result;
    bool failed = false;
    const auto answer = [&](const Board& mines, Board& shown, int row, int col, Opener open) {
        const Panel before = panel_of("panel.before", shown);
        const int value = version.play(mines, shown, {row, col}, open);
        result.effects = hash_of(BoardCells::of(shown), result.effects + value);
        if (!failed) {
            result.scene.panels = {panel_of("panel.mines", mines), before,
                                   panel_of("tests.panel.after", shown)};
            result.scene.steps = {{"tests.call", {{"row", row}, {"col", col}, {"value", value}}}};
        }
        return value;
    };

    Trial trial(title_of(test));
    trial.run([&] {
        runtime::begin_watch(limits_of_a_test);
        result.run = runner().run(test, {answer, [&] { failed = true; }});
    });
    result.scene.call = trial.scene.call;
    result.scene.prints = trial.scene.prints;
    if (trial.stopped_by(runtime::Reason::not_written)) {
        result.fault = Sentence{"tests.not-written"};
    } else if (const std::optional<runtime::Stop>& stop = trial.measures().stop) {
        result.fault = describe(*stop);
    } else if (!result.run.exception.empty()) {
        result.fault = {"fault.exception", {{"what", shortened(result.run.exception, 150)}}};
    }
    return result;
}

} // namespace sweep::judging
