#include "explain/inquiry.hpp"

#include "explain/causes/causes.hpp"
#include "explain/tools.hpp"
#include "explain/trace/repetition.hpp"
#include "library/runtime/tracing.hpp"

#include <algorithm>
#include <cstdlib>

namespace sweep {
namespace {

// An int that was given no value, or a sum of a few, give or take what a stage might add.
bool is_filling(long long number) {
    using sweep_tracing::fill_bytes;
    constexpr long long most_added = 2000;
    return std::any_of(std::begin(fill_bytes), std::end(fill_bytes), [&](unsigned char byte) {
        const long long filling = std::abs(static_cast<int>(byte * 0x01010101U));
        const long long nearest = (std::abs(number) + filling / 2) / filling;
        return nearest >= 1 && nearest <= 64 &&
               std::abs(std::abs(number) - nearest * filling) <= most_added;
    });
}

// The number in the failure's sentence that shows it, or "".
std::string unset_value_in(const Scene& scene) {
    for (const Filling& filling : scene.problem.fillings) {
        const std::string& text = filling.text;
        for (std::size_t at = text.find_first_of("-0123456789"); at != std::string::npos;) {
            const std::size_t end =
                std::min(text.find_first_not_of("0123456789", at + 1), text.size());
            std::string number = text.substr(at, end - at);
            if (!filling.slot.starts_with("expected") && number.size() < 12 &&
                is_filling(std::atoll(number.c_str())) && !contains(scene.call, number)) {
                return number;
            }
            at = text.find_first_of("-0123456789", end);
        }
    }
    return "";
}

bool is_same_failure(Scene one, Scene other) {
    std::string bytes[2];
    for (Scene* scene : {&one, &other}) {
        scene->prints.clear();
        put_scene(bytes[scene == &one ? 0 : 1], *scene);
    }
    return bytes[0] == bytes[1];
}

// A recording ends a call that goes on too long, so such a one does not reach its fault.
bool breaks_off_alike(const Rerun& run, Fault fault) {
    if (run.trace.ending == trace::Trace::cut || run.trace.ending == trace::Trace::returned) {
        return trace::never_ends(run.trace, fault);
    }
    return run.crash == Fault::none ? !run.differs : run.crash == fault;
}

// Leaves a trace only of a run that failed as the plain module did.
Rerun fail_again(FailingCall& call, const trace::TracedFile& file, const std::string& module,
                 Findings& found) {
    const Scene& scene = call.scene();
    const bool is_fault = scene.fault != Fault::none;
    Rerun run = rerun(call, file, module);
    if (is_fault ? breaks_off_alike(run, scene.fault) : !run.differs && run.crash == Fault::none) {
        return run;
    }
    if (run.trace.ending != trace::Trace::returned) {
        return {};
    }

    // Alone it does something else. If it fails as before once the earlier calls are made again,
    // then they are the cause, and neither a clock nor chance is.
    const bool uses_other_chance = run.trace.used_rand || (found.mistake == "own-random-source" &&
                                                           run.trace.count(trace::Step::draw) == 0);
    call.command.insert(call.command.end(),
                        {"--from", std::to_string(call.check.first_of_process)});
    run = rerun(call, file, module);
    if (is_fault ? breaks_off_alike(run, scene.fault) && !run.trace.steps.empty()
                 : run.failure && is_same_failure(*run.failure, scene)) {
        if (!uses_other_chance) {
            found.mistake = "value-kept-between-calls";
            found.detail = {SWEEP_FILLS_VARIABLES ? "" : "cause.or-never-given"};
        }
        return run;
    }
    // With a clock or chance in play the trace is of another answer, though of the same call.
    const bool is_alike = run.failure && !is_fault && scene.row < 0 &&
                          run.failure->call_number == scene.call_number &&
                          run.failure->problem.key == scene.problem.key;
    return is_alike ? run : Rerun{};
}

// These say what the code leaves undone. A cause from the trace also says why, so it goes first.
bool is_only_a_symptom(const std::string& mistake) {
    return source::among(mistake, "rows-not-printed spacing-wrong result-wrong flag-taken-for-open "
                                  "minus-sign-lost refusals-share-a-message board-not-shown-again "
                                  "move-not-played mines-not-shown flags-not-all-counted "
                                  "game-has-no-mines mine-only-removed old-mine-stays "
                                  "possible-count-refused pairs-not-compared mines-never-proved");
}

void find_general_cause(const Scene& scene, Findings& found) {
    const std::optional<trace::Cause> cause = trace::find_cause(found.trace, scene);
    const std::string filling = unset_value_in(scene);
    std::optional<trace::Clue> variable;
    if (cause && (cause->is_root || found.mistake.empty() || is_only_a_symptom(found.mistake))) {
        found.mistake = cause->mistake;
        found.detail = {};
    } else if (!filling.empty() || scene.fault == Fault::no_value) {
        found.mistake = "never-given-a-value";
        found.detail = {filling.empty() ? "" : "cause.filling", {{"number", filling}}};
        variable = trace::unset_variable(found.trace);
    } else if (found.mistake == "value-kept-between-calls") {
        variable = trace::lasting_variable(found.trace);
    } else if (found.mistake.empty() && (variable = trace::unset_variable(found.trace))) {
        found.mistake = "never-given-a-value";
        found.detail = {};
    }
    if (variable) {
        found.clues = {*variable};
    } else if (cause) {
        found.clues = cause->clues;
    }
}

} // namespace

Findings look_into(FailingCall& call, const trace::TracedFile& file, const std::string& module) {
    const Scene& scene = call.scene();
    Findings found{scene.prints, call.check.mistake, call.check.detail};
    // A failure with no call's number is of many together, as of an unfair deal. Any one will do.
    Rerun run =
        scene.call_number == 0 ? rerun(call, file, module) : fail_again(call, file, module, found);
    if (scene.call_number > 0 ||
        (run.trace.count(trace::Step::draw) > 0 && run.trace.ending == trace::Trace::returned)) {
        found.prints = run.prints.empty() || scene.call_number == 0 ? scene.prints : run.prints;
        found.trace = std::move(run.trace);
    }
    find_general_cause(scene, found);
    return found;
}

} // namespace sweep
