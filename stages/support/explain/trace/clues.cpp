#include "explain/trace/clues.hpp"

#include "explain/trace/history.hpp"
#include "explain/trace/symptoms.hpp"
#include "source/phrases.hpp"

#include <algorithm>

namespace sweep::trace {
namespace {

using source::Statement;

constexpr std::size_t most_leads = 40;

// Goes back from the symptoms to what they depended on, the nearest first.
class LeadFinder {
public:
    explicit LeadFinder(const Trace& trace) : trace_(trace) {}

    std::vector<Lead> follow(const std::vector<Lead>& symptoms) {
        for (const Lead& symptom : symptoms) {
            add(symptom);
        }
        for (std::size_t index = 0; index < std::min(leads_.size(), most_leads); ++index) {
            is_direct_ = index == 0;
            go_behind(leads_[index].step);
        }
        return leads_;
    }

private:
    // A routine statement is not worth a look, so what is behind it takes its turn.
    void add(Lead lead) {
        if (lead.step < 0 || leads_.size() >= most_leads) {
            return;
        }
        const int step = lead.step = trace_.steps[lead.step].begun_at;
        const auto is_same = [&](const Lead& other) {
            return trace_.call_of(other.step).file == trace_.call_of(step).file &&
                   trace_.steps[other.step].statement == trace_.steps[step].statement;
        };
        if (std::none_of(leads_.begin(), leads_.end(), is_same)) {
            leads_.push_back(lead);
            if (is_routine(trace_.outline_of(step), trace_.statement_of(step))) {
                go_behind(step);
            }
        }
    }

    void add_decision(int step, bool is_around) {
        if (step < 0) {
            return;
        }
        const bool held = trace_.steps[step].outcome == 1;
        const Statement::Kind kind = trace_.statement_of(step).kind;
        if (!is_direct_ && kind == Statement::test) {
            return add({step, {held ? "line.before-true" : "line.earlier-false"}});
        }
        add({step,
             {kind == Statement::choice ? "line.switch"
              : kind == Statement::loop ? (held ? "line.in-loop" : "line.loop-ended")
              : is_around               ? (held ? "line.because-true" : "line.because-false")
                                        : (held ? "line.before-true" : "line.before-false")}});
    }

    void go_behind(int step) {
        const source::Outline& outline = trace_.outline_of(step);
        const Statement& statement = trace_.statement_of(step);
        for (const int helper : helpers_of(trace_, step)) {
            add({helper, {"line.helper", {{"function", trace_.call_of(helper).function}}}});
        }
        const int guard = guard_of(trace_, step);
        const bool is_in_test = guard >= 0 && trace_.statement_of(guard).kind != Statement::loop;
        add_decision(is_in_test ? guard : -1, true);
        for (const int variable : variables_in(outline, statement, statement.own)) {
            go_behind_variable(step, variable);
        }
        add_decision(decision_before(step), false);
        add_decision(guard, true);
        const int call = trace_.call_of(step).from_step;
        if (const int test = call < 0 ? -1 : guard_of(trace_, call);
            test >= 0 && trace_.statement_of(test).kind == Statement::test) {
            add({test, {"line.let-through"}});
        }
        add({call, {"line.caller", {{"call", trace_.call_text(trace_.steps[step].call)}}}});
    }

    void go_behind_variable(int step, int variable) {
        const source::Outline& outline = trace_.outline_of(step);
        const int setter = setter_of(trace_, step, variable);
        const bool is_given = outline.variables[variable].is_parameter;
        if (setter < 0 || (is_given && trace_.value_at(step, variable) == nullptr)) {
            return;
        }
        // A counter is shown as it stood in this pass.
        if (const Statement::Kind kind = trace_.statement_of(setter).kind;
            kind == Statement::start || kind == Statement::step) {
            const int loop = trace_.steps[setter].statement + (kind == Statement::start ? 1 : -1);
            return add_decision(last_run_of(trace_, step, loop), true);
        }
        // A change that was passed over tells more than the first value does.
        for (const Statement& other : outline.statements) {
            if (other.parent >= 0 && other.kind == Statement::plain &&
                trace_.steps[setter].statement == outline.variables[variable].statement &&
                sets(outline, other, variable)) {
                const int test = last_run_of(trace_, step, other.parent);
                add({test > setter ? test : -1,
                     {"line.kept", {{"name", outline.variables[variable].name}}}});
            }
        }
        const bool is_argument =
            outline.variables[variable].is_parameter && setter == trace_.call_of(step).from_step;
        add({setter,
             is_argument
                 ? Sentence{"line.caller", {{"call", trace_.call_text(trace_.steps[step].call)}}}
                 : Sentence{trace_.statement_of(setter).declares.empty() ? "line.changed-variable"
                                                                         : "line.set",
                            {{"name", outline.variables[variable].name}}}});
    }

    // The latest if or loop that could have kept the call from the step, though it is not around
    // it.
    int decision_before(int step) const {
        const int parent = trace_.statement_of(step).parent;
        const source::Tokens& tokens = trace_.outline_of(step).tokens;
        const int found = last_before(step, [&](int earlier) {
            const Statement& other = trace_.statement_of(earlier);
            return trace_.steps[earlier].kind == Step::run &&
                   trace_.steps[earlier].call == trace_.steps[step].call &&
                   (trace_.steps[earlier].statement == parent ||
                    (other.kind == Statement::test &&
                     has_word(tokens, other.whole, "return continue break")));
        });
        return found >= 0 && trace_.steps[found].statement == parent ? -1 : found;
    }

    const Trace& trace_;
    std::vector<Lead> leads_;
    bool is_direct_ = true; // further back, no condition is called the reason
};

// Whether the statement has a word of each part of the topic.
bool fits(const Trace& trace, int step, const std::string& topic) {
    const Lines parts = split(topic, ' ');
    return std::all_of(parts.begin(), parts.end(), [&](const std::string& part) {
        return has_word(trace.outline_of(step).tokens, trace.statement_of(step).shown,
                        replaced(part, "|", " "));
    });
}

// The nearest lead that fits, or else the last statement that ran and does.
Lead lead_on(const std::string& topic, const Trace& trace, const std::vector<Lead>& leads,
             const std::vector<Clue>& known) {
    const auto is_it = [&](int step) {
        const auto is_quoted = [&](const Clue& clue) {
            return clue.line == trace.steps[step].line;
        };
        return trace.steps[step].kind == Step::run &&
               std::none_of(known.begin(), known.end(), is_quoted) && fits(trace, step, topic);
    };
    const auto lead =
        std::find_if(leads.begin(), leads.end(), [&](const Lead& one) { return is_it(one.step); });
    if (lead != leads.end()) {
        return *lead;
    }
    std::vector<int> tries(trace.files[0].outline->statements.size());
    const int step = last_before(trace.size(), [&](int other) {
        const Step& tried = trace.steps[other];
        return tried.kind == Step::run && ++tries[tried.statement] == 1 && is_it(other);
    });
    return {step, {"line.about-the-cause"}};
}

} // namespace

std::vector<Clue> find_clues(const Trace& trace, const Scene& failure, std::vector<Clue> clues,
                             bool is_explained, const Lines& topics) {
    const std::vector<Lead> leads = LeadFinder(trace).follow(symptoms_of(trace, failure));
    const auto quote = [&](const Lead& lead) {
        if (lead.step >= 0) {
            Clue clue = clue_at(trace, lead.step, lead.reason);
            clue.remark = lead.remark;
            add_clue(clues, clue);
        }
    };
    if (leads.empty()) {
        return clues;
    }
    const bool was_warned = !clues.empty();
    if (leads[0].is_quoted_anyway) {
        quote(leads[0]);
    }
    const auto is_quoted = [&](const Lead& lead) {
        return !clues.empty() && trace.steps[lead.step].line == clues[0].line;
    };
    if (is_explained || (was_warned && std::any_of(leads.begin(), leads.end(), is_quoted))) {
        return clues; // more would only distract from it
    }
    for (const std::string& topic : topics) {
        if (const Lead lead = lead_on(topic, trace, leads, clues); lead.step >= 0) {
            quote(lead);
            break;
        }
    }
    for (const Lead& lead : leads) {
        if (!is_routine(trace.outline_of(lead.step), trace.statement_of(lead.step))) {
            quote(lead);
        }
    }
    quote(leads[0]);
    return clues;
}

} // namespace sweep::trace
