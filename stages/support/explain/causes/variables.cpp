// Causes in what a variable holds, or in how long it lives.
#include "explain/causes/evidence.hpp"
#include "explain/trace/repetition.hpp"

#include <algorithm>

namespace sweep::trace {
namespace {

using source::Statement;
using source::Variable;

bool is_where_it_stopped(const Suspect& suspect) {
    return suspect.trace.steps.back().begun_at == suspect.runs.back();
}

// Whether the variable leaves its function: it is returned, or assigned to something.
bool is_handed_on(const Suspect& suspect, int variable) {
    const std::string& name = suspect.outline.variables[variable].name;
    for (int at = suspect.function().body.first; at < suspect.function().body.end; ++at) {
        if (suspect.text(at) == name && suspect.has(at - 1, "return|=|{|,|(") &&
            suspect.has(at + 1, ";|}|,|)") &&
            (suspect.has(at - 1, "return|=") || suspect.has(suspect.tokens[at].parent, "{"))) {
            return true;
        }
    }
    return false;
}

// Whether the step changed a cell of the variable, and the board that is drawn lacks that change.
bool is_missing_from(const Scene& failure, const Trace& trace, const Step& use,
                     const Variable& variable) {
    if (use.kind != Step::change || !source::among(variable.type, "Board Game auto") ||
        failure.panels.empty() || failure.panels.back().label != "panel.yours") {
        return false;
    }
    const std::string& yours = failure.panels.back().cells;
    const TracedBoard& board = trace.boards[use.board];
    return board.last != yours && board.last.size() == yours.size() &&
           yours[use.row * board.width + use.col] == use.before &&
           (variable.is_parameter || board.first == yours);
}

// Not so where the name may be given a value, or may stand in a part that does not run.
bool surely_reads(const source::Tokens& tokens, const Statement& statement, int name) {
    const bool is_argument = stands_at(tokens, name - 1, "(|,") &&
                             stands_at(tokens, name + 1, ",|)") &&
                             tokens[tokens[name].parent - 1].kind == "word";
    const source::Range before{statement.own.first, name};
    return !is_argument && !has_word(tokens, before, "&& || ? >> & sizeof") &&
           !has_word(tokens, before, tokens[name].text) && !stands_at(tokens, name + 1, "=");
}

} // namespace

Clue declaration_of(const Trace& trace, int step, int number, const char* reason) {
    const source::Outline& outline = trace.outline_of(step);
    const Variable& variable = outline.variables[number];
    const int line = outline.tokens[variable.token].line;
    return {{reason, {{"name", variable.name}}}, trace.call_of(step).file, line, line};
}

Finding index_past_the_end(const Suspect& suspect) {
    const Fault fault = suspect.failure.fault;
    const bool crashed =
        is_where_it_stopped(suspect) && (overruns_an_array(fault) || fault == Fault::out_of_range);
    // Otherwise a part of the statement may not have run.
    if (!crashed && has_word(suspect.tokens, suspect.statement.own, "&& || ? sizeof &")) {
        return std::nullopt;
    }
    const int run = suspect.runs.back();
    for (const source::Subscript& item : subscripts_in(suspect.tokens, suspect.statement.own)) {
        const int list = suspect.variable_at(item.name);
        const Value* value = list < 0 ? nullptr : suspect.trace.value_at(run, list);
        source::Range words = item.indexes[0];
        words.end -= suspect.has(words.end - 1, "++|--") ? 1 : 0;
        const std::optional<long long> index = number_at(suspect.trace, run, words);
        if (value == nullptr || value->size < 0 || !index ||
            suspect.outline.variables[list].token == item.name ||
            !(crashed || suspect.outline.variables[list].is_array) ||
            contains(suspect.outline.variables[list].type, "map")) {
            continue;
        }
        if (*index < 0 || *index >= value->size) {
            Cause cause = suspect.cause(
                "index-past-the-end", run,
                {"line.bad-index",
                 {{"name", suspect.text(item.name)}, {"index", *index}, {"size", value->size}}});
            const std::vector<int> used = variables_in(suspect.outline, suspect.statement, words);
            const int setter = used.empty() ? -1 : setter_of(suspect.trace, run, used[0]);
            if (value->size == 0) {
                add_clue(cause.clues,
                         declaration_of(suspect.trace, run, list, "line.starts-empty"));
            } else if (setter >= 0) {
                add_clue(
                    cause.clues,
                    clue_at(suspect.trace, setter,
                            {"line.set", {{"name", suspect.outline.variables[used[0]].name}}}));
            }
            return cause;
        }
    }
    return std::nullopt;
}

Finding change_to_a_copy(const Suspect& suspect) {
    const Trace& trace = suspect.trace;
    for (const int number :
         variables_in(suspect.outline, suspect.statement, suspect.statement.own)) {
        const Variable& variable = suspect.outline.variables[number];
        const bool copies_a_parameter =
            suspect.has(variable.token + 1, "=") && suspect.has(variable.token + 3, ";|.");
        if (variable.is_reference || variable.is_array || variable.function < 0 ||
            !(variable.is_parameter || copies_a_parameter) || is_handed_on(suspect, number)) {
            continue;
        }
        for (const int run : suspect.runs) {
            for (int step = run + 1; step < trace.size() && trace.steps[step].begun_at == run;
                 ++step) {
                const Step& use = trace.steps[step];
                const bool is_lost =
                    is_missing_from(suspect.failure, trace, use, variable) &&
                    (variable.name != "mines" || sets(suspect.outline, suspect.statement, number));
                const bool is_drawn_again = use.kind == Step::draw && variable.type == "Random";
                if (is_lost || is_drawn_again) {
                    Cause cause{"copy-changed", {declaration_of(trace, run, number, "line.copy")}};
                    add_clue(cause.clues, clue_at(trace, run, {"line.changes-copy"}));
                    return cause;
                }
            }
        }
    }
    return std::nullopt;
}

Finding variable_declared_again(const Suspect& suspect) {
    const Statement& statement = suspect.statement;
    if (statement.kind != Statement::plain || statement.declares.size() != 1 ||
        statement.parent < 0) {
        return std::nullopt;
    }
    const Variable& inner = suspect.outline.variables[statement.declares[0]];
    const auto has_its_name = [&](int outer) {
        return suspect.outline.variables[outer].name == inner.name;
    };
    const auto uses_it = [&](const Statement& other) {
        const std::vector<int> used = variables_in(suspect.outline, other, other.own);
        return &other != &statement &&
               std::count(used.begin(), used.end(), statement.declares[0]) > 0;
    };
    const std::vector<Statement>& all = suspect.outline.statements;
    if (std::none_of(statement.scope.begin(), statement.scope.end(), has_its_name) ||
        std::any_of(all.begin(), all.end(), uses_it)) {
        return std::nullopt;
    }
    return suspect.cause("declared-again", suspect.runs.back(),
                         {"line.declared-again", {{"name", inner.name}}});
}

Finding item_never_removed(const Suspect& suspect) {
    const source::Range words = suspect.statement.own;
    const int loop = loop_around(suspect.trace, suspect.runs.back());
    for (int at = words.first; at < words.end && loop >= 0; ++at) {
        if (suspect.variable_at(at) < 0 || !suspect.has(at + 1, ". back|top|front")) {
            continue;
        }
        bool grows = false;
        bool may_shrink = false;
        for (int other = 1; other <= suspect.tokens.last(); ++other) {
            if (suspect.text(other) == suspect.text(at) &&
                other != suspect.outline.variables[suspect.variable_at(at)].token) {
                grows = grows || suspect.has(other + 1, ". push|push_back|emplace|emplace_back");
                may_shrink = may_shrink || !suspect.has(other + 1, ".|[") ||
                             suspect.has(other + 2, "pop|pop_back|pop_front|erase|resize|clear");
            }
        }
        if (grows && !may_shrink &&
            has_word(suspect.tokens, suspect.trace.statement_of(loop).own, "empty size")) {
            const int run = suspect.runs[std::min<std::size_t>(1, suspect.runs.size() - 1)];
            return suspect.cause("item-never-removed", run,
                                 {"line.never-removed", {{"name", suspect.text(at)}}});
        }
    }
    return std::nullopt;
}

Finding empty_optional_used(const Suspect& suspect) {
    const Trace& trace = suspect.trace;
    const int run = suspect.runs.back();
    for (const int variable :
         variables_in(suspect.outline, suspect.statement, suspect.statement.own)) {
        const Value* value = trace.value_at(run, variable);
        if (!is_where_it_stopped(suspect) || value == nullptr || value->text != "std::nullopt" ||
            (suspect.failure.fault != Fault::empty_optional &&
             suspect.failure.fault != Fault::exception)) {
            continue;
        }
        const std::string& name = suspect.outline.variables[variable].name;
        Cause cause = suspect.cause("empty-optional-used", run, {"line.empty", {{"name", name}}});
        const int test = last_before(run, [&](int step) {
            return trace.steps[step].call == trace.steps[run].call &&
                   trace.steps[step].outcome >= 0 && step >= value->step &&
                   has_word(suspect.tokens, trace.statement_of(step).own, name);
        });
        if (test >= 0) {
            add_clue(cause.clues, clue_at(trace, test, {"line.went-on"}));
        }
        return cause;
    }
    return std::nullopt;
}

Finding draw_from_empty_list(const Suspect& suspect) {
    const source::Range words = suspect.statement.own;
    for (int at = words.first; at < words.end; ++at) {
        const int list = suspect.has(at + 1, ". size") ? suspect.variable_at(at) : -1;
        const Value* value = list < 0 ? nullptr : suspect.trace.value_at(suspect.runs.back(), list);
        if (value != nullptr && value->size == 0 && is_where_it_stopped(suspect) &&
            suspect.failure.fault == Fault::empty_range) {
            return suspect.cause("draw-from-empty-list", suspect.runs.back(),
                                 {"line.empty", {{"name", suspect.text(at)}}});
        }
    }
    return std::nullopt;
}

Finding call_repeats_itself(const Suspect& suspect) {
    const Trace& trace = suspect.trace;
    if (!never_ends(trace, suspect.failure.fault)) {
        return std::nullopt;
    }
    const std::vector<int> round = find_repetition(trace).calls;
    if (round.size() != 1) {
        return std::nullopt;
    }
    const Call& call = trace.calls[round[0]];
    if (trace.call_text(call.caller) != trace.call_text(round[0]) ||
        &trace.statement_of(call.from_step) != &suspect.statement) {
        return std::nullopt;
    }
    return suspect.cause("call-repeats-itself", call.from_step,
                         {"line.same-call", {{"call", trace.call_text(round[0])}}});
}

std::optional<Clue> lasting_variable(const Trace& trace) {
    for (int step = 0; step < trace.size(); ++step) {
        const source::Outline& outline = trace.outline_of(step);
        const Statement& statement = trace.statement_of(step);
        for (const int number : variables_in(outline, statement, statement.own)) {
            const auto changes_it = [&](const Statement& other) {
                return other.declares.empty() && sets(outline, other, number);
            };
            const Variable& variable = outline.variables[number];
            if (variable.outlives_calls() && !statement.own.holds(variable.token) &&
                (variable.is_static ||
                 std::any_of(outline.statements.begin(), outline.statements.end(), changes_it)) &&
                !(variable.is_const &&
                  (variable.is_array || outline.tokens[variable.token + 2].kind == "number")) &&
                !(statement.kind == Statement::start && sets(outline, statement, number))) {
                Clue clue = declaration_of(trace, step, number, "line.lasting");
                if (const Value* value = trace.value_at(step, number)) {
                    clue.values = {variable.name + " = " + value->text};
                }
                return clue;
            }
        }
    }
    return std::nullopt;
}

std::optional<Clue> unset_variable(const Trace& trace) {
    for (int step = 0; step < trace.size(); ++step) {
        const source::Outline& outline = trace.outline_of(step);
        const Statement& statement = trace.statement_of(step);
        for (int at = statement.own.first;
             trace.steps[step].kind == Step::run && at < statement.own.end; ++at) {
            const int number = outline.variable_at(statement, at);
            const Value* value = number < 0 ? nullptr : trace.value_at(step, number);
            // A byte of a Chinese character may look like the filling of a char.
            if (value != nullptr && value->text == "?" && outline.variables[number].token != at &&
                !outline.variables[number].has_value &&
                surely_reads(outline.tokens, statement, at)) {
                return declaration_of(trace, step, number, "line.unset");
            }
        }
    }
    return std::nullopt;
}

} // namespace sweep::trace
