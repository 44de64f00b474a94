// What the searches for a cause share.
#pragma once

#include "explain/causes/causes.hpp"
#include "explain/trace/history.hpp"
#include "source/declarators.hpp"
#include "source/phrases.hpp"

namespace sweep::trace {

// A statement that ran in the failing call.
struct Suspect {
    const Trace& trace;
    const Scene& failure;
    const source::Outline& outline;
    const source::Tokens& tokens;
    const source::Statement& statement;
    int number;
    std::vector<int> runs; // its steps

    const std::string& text(int token) const { return tokens[token].text; }
    bool has(int token, std::string_view pattern) const {
        return stands_at(tokens, token, pattern);
    }
    int variable_at(int token) const { return outline.variable_at(statement, token); }
    const source::Statement& function() const {
        return outline.statements[outline.functions[statement.function].entry];
    }

    Cause cause(const char* mistake, int step, Sentence reason) const {
        return {mistake, {clue_at(trace, step, std::move(reason))}};
    }
};

using Finding = std::optional<Cause>;

// The line that declares a variable of the step's file. `reason` gets its name.
Clue declaration_of(const Trace& trace, int step, int number, const char* reason);

// loops.cpp
Finding stray_semicolon(const Suspect& suspect);
Finding counter_changed_by_call(const Suspect& suspect);
Finding wrong_counter_stepped(const Suspect& suspect);
Finding loop_never_advances(const Suspect& suspect);
Finding loop_stops_short(const Suspect& suspect);
Finding loop_enters_border(const Suspect& suspect);
Finding loop_ends_in_first_pass(const Suspect& suspect);
Finding break_leaves_work(const Suspect& suspect);

// expressions.cpp
Finding operator_slip(const Suspect& suspect);
Finding test_is_constant(const Suspect& suspect);
Finding digit_taken_for_number(const Suspect& suspect);
Finding row_and_column_mixed(const Suspect& suspect);
Finding missing_break(const Suspect& suspect);
Finding change_undone(const Suspect& suspect);

// variables.cpp
Finding index_past_the_end(const Suspect& suspect);
Finding change_to_a_copy(const Suspect& suspect);
Finding variable_declared_again(const Suspect& suspect);
Finding item_never_removed(const Suspect& suspect);
Finding empty_optional_used(const Suspect& suspect);
Finding draw_from_empty_list(const Suspect& suspect);
Finding call_repeats_itself(const Suspect& suspect);

} // namespace sweep::trace
