#include "explain/trace/history.hpp"

#include "source/phrases.hpp"

#include <algorithm>

namespace sweep::trace {

int last_run_of(const Trace& trace, int step, int statement) {
    const int first = trace.call_of(step).first_step;
    for (int earlier = step - 1; earlier >= first; --earlier) {
        const Step& other = trace.steps[earlier];
        if (other.kind <= Step::run && other.call == trace.steps[step].call &&
            other.statement == statement) {
            return earlier;
        }
    }
    return -1;
}

int guard_of(const Trace& trace, int step) {
    const int parent = trace.statement_of(step).parent;
    return parent < 0 ? -1 : last_run_of(trace, step, parent);
}

int loop_around(const Trace& trace, int step) {
    const std::vector<source::Statement>& statements = trace.outline_of(step).statements;
    int parent = trace.statement_of(step).parent;
    while (parent >= 0 && statements[parent].kind != source::Statement::loop) {
        parent = statements[parent].parent;
    }
    return parent < 0 ? -1 : last_run_of(trace, step, parent);
}

int setter_of(const Trace& trace, int step, int variable) {
    const source::Outline& outline = trace.outline_of(step);
    std::vector<int> can_set;
    for (const source::Statement& statement : outline.statements) {
        can_set.push_back(source::sets(outline, statement, variable) ? 1 : 0);
    }
    const int setter = last_before(trace.steps[step].begun_at, [&](int earlier) {
        return trace.steps[earlier].kind <= Step::run &&
               trace.call_of(earlier).file == trace.call_of(step).file &&
               can_set[trace.steps[earlier].statement] != 0 &&
               trace.owner_of(earlier, variable) == trace.owner_of(step, variable);
    });
    const bool is_argument = setter >= 0 && trace.steps[setter].kind == Step::enter;
    return is_argument ? trace.call_of(setter).from_step : setter;
}

std::vector<int> helpers_of(const Trace& trace, int step) {
    const int begun = trace.steps[step].begun_at;
    const int next = trace.next_statement(begun);
    std::vector<int> found;
    for (int later = begun; later < (next < 0 ? trace.size() : next); ++later) {
        if (trace.steps[later].kind == Step::leave && trace.call_of(later).from_step == begun) {
            found.push_back(trace.steps[later].begun_at);
        }
    }
    return found;
}

std::vector<int> cells_used(const Trace& trace, int step) {
    const int begun = trace.steps[step].begun_at;
    std::vector<int> found;
    for (int later = begun + 1; later < trace.size() && trace.steps[later].begun_at == begun;
         ++later) {
        const Step& use = trace.steps[later];
        if ((use.kind == Step::look || use.kind == Step::change) && !use.is_foreign) {
            found.push_back(later);
        }
    }
    return found;
}

std::optional<long long> number_at(const Trace& trace, int step, source::Range words) {
    const source::Outline& outline = trace.outline_of(step);
    long long total = 0;
    for (int at = words.first; at < words.end; ++at) {
        const std::string& sign = outline.tokens[at].text;
        const bool has_sign = sign == "+" || sign == "-";
        if (!has_sign && at > words.first) {
            return std::nullopt;
        }
        at += has_sign ? 1 : 0;
        const int variable = outline.variable_at(trace.statement_of(step), at);
        const Value* value = variable < 0 ? nullptr : trace.value_at(step, variable);
        const std::string& text = value == nullptr ? outline.tokens[at].text : value->text;
        const std::optional<std::uint64_t> size = whole_number(text.substr(text[0] == '-' ? 1 : 0));
        if (!size || *size > 1U << 31U) {
            return std::nullopt;
        }
        total += static_cast<long long>(*size) * ((sign == "-") == (text[0] == '-') ? 1 : -1);
    }
    return words.empty() ? std::nullopt : std::optional(total);
}

std::string foreign_function(const Trace& trace, int step) {
    const source::Outline& outline = trace.outline_of(step);
    const source::Range words = trace.statement_of(step).own;
    Lines names;
    for (int at = words.first; at < words.end; ++at) {
        const source::Token& token = outline.tokens[at];
        const auto is_own = [&](const source::Function& own) { return own.name == token.text; };
        if (token.kind == "word" && outline.tokens[at + 1].text == "(" &&
            !source::among(token.text, "is_playable row_count col_count") && // these use no cell
            std::none_of(outline.functions.begin(), outline.functions.end(), is_own)) {
            names.push_back(token.text);
        }
    }
    return names.size() == 1 ? names[0] : "";
}

} // namespace sweep::trace
