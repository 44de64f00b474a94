// Causes in a loop's heading.
#include "explain/causes/evidence.hpp"
#include "explain/trace/repetition.hpp"

#include <algorithm>

namespace sweep::trace {
namespace {

using source::Range;
using source::Statement;

// Of a loop whose condition is such as `row < limit`, or -1.
int counter_of(const Suspect& loop) {
    const Range words = loop.statement.own;
    const bool counts = loop.statement.kind == Statement::loop &&
                        loop.has(words.first + 1, "<|<=") && !has_word(loop.tokens, words, "&& ||");
    return counts ? loop.variable_at(words.first) : -1;
}

Range bound_of(const Suspect& loop) {
    return {loop.statement.own.first + 2, loop.statement.own.end};
}

// The words with which a `for` starts its counter.
Range start_of(const Suspect& loop) {
    const Statement* start = loop.outline.start_of(loop.number);
    return start == nullptr
               ? Range{}
               : Range{find_outside_brackets(loop.tokens, start->own, "=") + 1, start->own.end};
}

// Whether the words call one of these functions and do no more, or name a variable that does.
bool is_result_of(const Suspect& suspect, Range words, std::string_view functions) {
    const int variable = words.end == words.first + 1 ? suspect.variable_at(words.first) : -1;
    if (variable >= 0) {
        const int name = suspect.outline.variables[variable].token;
        words = {name + 2,
                 find_outside_brackets(suspect.tokens, {name, suspect.tokens.last()}, ", ;")};
    }
    while (suspect.has(words.first + 1, ".")) {
        words.first += 2;
    }
    return source::among(suspect.text(words.first), functions) &&
           source::after_brackets(suspect.tokens, words.first + 1) == words.end;
}

// Whether the body uses the counter, just as it is, as the row or the column of a cell.
bool indexes_cells(const Suspect& loop) {
    const std::string& counter = loop.text(loop.statement.own.first);
    bool found = false;
    for (const source::Subscript& cell : subscripts_in(loop.tokens, loop.statement.body)) {
        for (const Range index : cell.indexes) {
            if (has_word(loop.tokens, index, counter) && index.end > index.first + 1) {
                return false;
            }
            found = found || (cell.indexes.size() == 2 && loop.text(index.first) == counter);
        }
    }
    return found;
}

int last_ending(const Suspect& loop) {
    const auto found = std::find_if(loop.runs.rbegin(), loop.runs.rend(),
                                    [&](int step) { return loop.trace.steps[step].outcome == 0; });
    return found == loop.runs.rend() ? -1 : *found;
}

bool is_endless(const Suspect& loop) {
    return loop.statement.kind == Statement::loop && never_ends(loop.trace, loop.failure.fault) &&
           find_repetition(loop.trace).loop == loop.runs.back();
}

// As from `row - 1` while `< row + 1`, or from -1 while `< 1`.
bool covers_two_of_three(const Suspect& loop) {
    const Range start = start_of(loop);
    const Range bound = bound_of(loop);
    const std::string from = replaced(loop.tokens.text(start.first, start.end), " ", "");
    const std::string to = replaced(loop.tokens.text(bound.first, bound.end), " ", "");
    const std::string middle = from.substr(0, from.size() - std::min<std::size_t>(from.size(), 2));
    return from.ends_with("-1") && to == (middle.empty() ? "1" : middle + "+1");
}

// Whether a table that the counter indexes has one more item, which the loop never reaches.
bool misses_last_item(const Suspect& loop, int ending) {
    const Range counter{loop.statement.own.first, loop.statement.own.first + 1};
    const std::optional<long long> reached = number_at(loop.trace, ending, counter);
    for (const source::Subscript& item : subscripts_in(loop.tokens, loop.statement.body)) {
        const int table = loop.variable_at(item.name);
        const Value* value = table < 0 ? nullptr : loop.trace.value_at(ending, table);
        if (value != nullptr && loop.outline.variables[table].is_array &&
            loop.outline.variables[table].has_value && reached == value->size - 1LL &&
            loop.text(item.indexes[0].first) == loop.text(counter.first) &&
            loop.tokens[bound_of(loop).first].kind == "number") {
            return true;
        }
    }
    return false;
}

// Whether the statement counts or returns, in a pass that is at a cell of the border.
bool counts_border_cell(const Suspect& loop, int step) {
    const Trace& trace = loop.trace;
    const Step& look = trace.steps[step];
    if (look.kind != Step::look || !look.is_on_board || look.is_foreign ||
        !loop.statement.body.holds(trace.statement_of(step).own.first)) {
        return false;
    }
    const TracedBoard& board = trace.boards[look.board];
    const Value* counter = trace.value_at(step, counter_of(loop));
    const auto is_at_edge = [&](int index, int size) {
        return (index == 0 || index == size - 1) && counter != nullptr &&
               counter->text == std::to_string(index);
    };
    if (!is_at_edge(look.row, board.height()) && !is_at_edge(look.col, board.width)) {
        return false;
    }
    const int next = trace.next_statement(step);
    return trace.steps[look.begun_at].outcome == 1 && next >= 0 &&
           (trace.statement_of(next).kind == Statement::result ||
            (trace.statement_of(next).kind == Statement::plain &&
             is_routine(loop.outline, trace.statement_of(next))));
}

} // namespace

Finding stray_semicolon(const Suspect& suspect) {
    const Statement& statement = suspect.statement;
    if (!statement.decides() || statement.body.first != statement.shown.end ||
        !suspect.has(statement.body.first, ";") || !statement.otherwise.empty()) {
        return std::nullopt;
    }
    // A loop may do all its work in its heading: while (prove_more(notes));
    const bool counts_for_nothing =
        counter_of(suspect) >= 0 && !start_of(suspect).empty() &&
        !has_word(suspect.tokens, {start_of(suspect).end, statement.shown.end}, ", [");
    if (statement.kind == Statement::test || suspect.has(statement.body.end, "{") ||
        counts_for_nothing || is_endless(suspect)) {
        return suspect.cause("stray-semicolon", suspect.runs.back(), {"line.semicolon"});
    }
    return std::nullopt;
}

Finding counter_changed_by_call(const Suspect& loop) {
    const Trace& trace = loop.trace;
    const int counter = counter_of(loop);
    if (counter < 0 || !loop.outline.variables[counter].outlives_calls()) {
        return std::nullopt;
    }
    for (const Call& call : trace.calls) {
        const int step = call.from_step;
        if (step < 0 || &trace.outline_of(step) != &loop.outline ||
            !loop.statement.body.holds(trace.statement_of(step).own.first) ||
            sets(loop.outline, trace.statement_of(step), counter)) {
            continue;
        }
        const int next = trace.next_statement(step);
        const Value* before = trace.value_at(step, counter);
        const Value* after = next < 0 ? nullptr : trace.value_at(next, counter);
        if (before != nullptr && after != nullptr && before->text != after->text) {
            const std::string& name = loop.outline.variables[counter].name;
            Cause cause =
                loop.cause("counter-changed-by-call", step,
                           {"line.counter-jumps",
                            {{"name", name}, {"old", before->text}, {"new", after->text}}});
            add_clue(cause.clues, declaration_of(trace, step, counter, "line.shared"));
            return cause;
        }
    }
    return std::nullopt;
}

Finding wrong_counter_stepped(const Suspect& loop) {
    const int counter = counter_of(loop);
    const std::vector<Statement>& all = loop.outline.statements;
    const auto changes_it = [&](const Statement& other) {
        return other.kind != Statement::start && loop.statement.whole.holds(other.own.first) &&
               sets(loop.outline, other, counter);
    };
    const bool has_step = loop.number + 1 < static_cast<int>(all.size()) &&
                          all[loop.number + 1].kind == Statement::step;
    if (counter < 0 || !has_step || start_of(loop).empty() || loop.failure.fault == Fault::none ||
        std::any_of(all.begin(), all.end(), changes_it) ||
        loop.trace.steps[loop.runs.back()].outcome != 1) {
        return std::nullopt;
    }
    return loop.cause("wrong-counter-stepped", loop.runs.back(),
                      {"line.never-changes", {{"name", loop.outline.variables[counter].name}}});
}

Finding loop_never_advances(const Suspect& loop) {
    const Trace& trace = loop.trace;
    const std::vector<int> tested = variables_in(loop.outline, loop.statement, loop.statement.own);
    if (!is_endless(loop)) {
        return std::nullopt;
    }
    // Only numbers and lists count: what a stream or a table holds is not in the trace.
    const int last = loop.runs.back();
    const auto stands_still = [&](int variable) {
        const Value* value = trace.value_at(last, variable);
        return value == nullptr ? loop.outline.variables[variable].type == "Board" &&
                                      !has_word(loop.tokens, loop.statement.own, "[")
                                : value->step < trace.size() / 4;
    };
    // A loop that draws may be waiting for a lucky number, unless no line could ever end it.
    const auto could_end_it = [&](const source::Statement& other) {
        return loop.statement.whole.holds(other.own.first) &&
               (has_word(loop.tokens, other.own, "return break") ||
                std::any_of(tested.begin(), tested.end(),
                            [&](int variable) { return sets(loop.outline, other, variable); }));
    };
    const std::vector<source::Statement>& all = loop.outline.statements;
    if (tested.empty() || !std::all_of(tested.begin(), tested.end(), stands_still) ||
        trace.value_at(last, tested[0]) == nullptr ||
        (trace.count(Step::draw) > 0 && std::any_of(all.begin(), all.end(), could_end_it))) {
        return std::nullopt;
    }
    return loop.cause("loop-never-advances", last,
                      {"line.never-changes", {{"name", loop.outline.variables[tested[0]].name}}});
}

Finding loop_stops_short(const Suspect& loop) {
    const int ending = counter_of(loop) < 0 ? -1 : last_ending(loop);
    if (ending < 0 || !loop.has(loop.statement.own.first + 1, "<") ||
        loop.failure.fault != Fault::none) {
        return std::nullopt;
    }
    const bool misses_last_cell = is_result_of(loop, bound_of(loop), "row_count col_count") &&
                                  indexes_cells(loop) && loop.trace.count(Step::draw) == 0;
    if (!misses_last_cell && !covers_two_of_three(loop) && !misses_last_item(loop, ending)) {
        return std::nullopt;
    }
    const Value* value = loop.trace.value_at(ending, counter_of(loop));
    return loop.cause("loop-stops-short", ending,
                      {"line.stops-short",
                       {{"name", loop.text(loop.statement.own.first)},
                        {"value", value == nullptr ? "?" : value->text}}});
}

Finding loop_enters_border(const Suspect& loop) {
    if (counter_of(loop) < 0 || !indexes_cells(loop) || loop.failure.fault != Fault::none) {
        return std::nullopt;
    }
    const Range start = start_of(loop);
    const bool is_over_stored_size = is_result_of(loop, bound_of(loop), "height width");
    const bool starts_at_zero = start.end == start.first + 1 && loop.has(start.first, "0");
    if (!is_over_stored_size &&
        !(starts_at_zero && is_result_of(loop, bound_of(loop), "row_count col_count"))) {
        return std::nullopt;
    }
    const int step =
        last_before(loop.trace.size(), [&](int use) { return counts_border_cell(loop, use); });
    if (step < 0) {
        return std::nullopt;
    }
    const Step& look = loop.trace.steps[step];
    const int pass = last_run_of(loop.trace, step, loop.number);
    return loop.cause("loop-enters-border", pass < 0 ? loop.runs[0] : pass,
                      {"line.enters-border", {{"cell", cell_text(look.row, look.col)}}});
}

Finding loop_ends_in_first_pass(const Suspect& suspect) {
    const std::vector<Statement>& all = suspect.outline.statements;
    const Statement& statement = suspect.statement;
    if (statement.kind != Statement::result || statement.parent < 0) {
        return std::nullopt;
    }
    // It is the loop's last statement, or both branches of that return.
    int loop = statement.parent;
    const auto returns_in = [&](Range branch) {
        return std::any_of(all.begin(), all.end(), [&](const Statement& other) {
            return other.kind == Statement::result && other.parent == statement.parent &&
                   branch.holds(other.own.first);
        });
    };
    if (all[loop].kind == Statement::test && returns_in(all[loop].body) &&
        returns_in(all[loop].otherwise)) {
        loop = all[loop].parent;
    }
    if (loop < 0 || all[loop].kind != Statement::loop ||
        !suspect.has(all[loop].shown.first, "for") || all[loop].own.empty() ||
        has_word(suspect.tokens, all[loop].body, "continue goto")) {
        return std::nullopt;
    }
    return suspect.cause("loop-ends-in-first-pass", suspect.runs.back(), {"line.leaves-loop"});
}

Finding break_leaves_work(const Suspect& suspect) {
    const Trace& trace = suspect.trace;
    const int run = suspect.runs.back();
    const int loop =
        suspect.has(suspect.statement.own.first, "break") ? loop_around(trace, run) : -1;
    if (loop < 0 || suspect.failure.problem.key != "differs.hidden" ||
        has_word(suspect.tokens, trace.statement_of(loop).body, "switch") ||
        !has_word(suspect.tokens, trace.statement_of(loop).body, "pop pop_back pop_front")) {
        return std::nullopt;
    }
    for (const int list :
         variables_in(suspect.outline, suspect.statement, trace.statement_of(loop).own)) {
        if (const Value* value = trace.value_at(run, list); value != nullptr && value->size > 0) {
            const std::string& name = suspect.outline.variables[list].name;
            Cause cause =
                suspect.cause("break-for-continue", run, {"line.work-left", {{"name", name}}});
            cause.clues[0].values = {name + " = " + value->text};
            return cause;
        }
    }
    return std::nullopt;
}

} // namespace sweep::trace
