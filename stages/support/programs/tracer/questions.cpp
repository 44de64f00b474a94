#include "tracer/questions.hpp"

#include "explain/trace/history.hpp"
#include "explain/trace/quoting.hpp"
#include "source/phrases.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

namespace sweep::tracer {
namespace {

using source::Statement;
using trace::Step;

constexpr int most_lines_by_hand = 200;
constexpr int most_draws_by_hand = 12;

constexpr std::size_t most_told = 12; // in a reason

std::string listed(Lines items) {
    if (items.size() > most_told) {
        items.resize(most_told);
        items.emplace_back("...");
    }
    return join(items, ", ");
}

// C++ leaves the order of most operands open, as in f(a) + f(b). So a run is unfit if one
// statement does two things that could tell.
bool rests_on_order(const trace::Trace& run) {
    std::vector<int> effects(run.steps.size()); // by the step that began the statement
    std::vector<int> has_effect(run.calls.size());
    for (const Step& step : run.steps) {
        const trace::Call& call = run.calls[step.call];
        int count = 0;
        if (step.kind == Step::draw || step.kind == Step::change) {
            has_effect[step.call] = 1;
            count = step.kind == Step::draw || step.is_foreign ? ++effects[step.begun_at] : 0;
        } else if (step.kind == Step::leave && call.caller >= 0 && has_effect[step.call] != 0) {
            has_effect[call.caller] = 1;
            count = ++effects[call.from_step];
        }
        if (count > 1) {
            return true;
        }
    }
    return false;
}

void ask_for_changed_cell(const CallResult& call, std::vector<Question>& questions) {
    for (std::size_t index = 0; index < call.before.panels.size(); ++index) {
        const Panel& before = call.before.panels[index];
        std::vector<Step> changes;
        for (const Step& step : call.trace.steps) {
            const bool counts =
                step.kind == Step::change && step.before != step.after &&
                call.trace.boards[step.board].first == before.cells &&
                call.trace.boards[step.board].last == call.after.panels[index].cells;
            if (counts && (changes.empty() || changes[0].board == step.board)) {
                changes.push_back(step);
            }
        }
        if (changes.size() >= 2) {
            const Step& asked = changes[changes.size() == 2 ? 1 : 2];
            const char* key = changes.size() == 2 ? "question.second-cell" : "question.third-cell";
            Lines cells;
            for (const Step& change : changes) {
                cells.push_back(trace::cell_text(change.row, change.col));
            }
            questions.push_back({{key, {{"board", before.label}}},
                                 trace::cell_text(asked.row, asked.col),
                                 {"reason.changes", {{"cells", listed(cells)}}}});
        }
    }
}

// Only of `mines` left as it was, so that every use of a cell is a read.
void ask_for_reads(const CallResult& call, std::vector<Question>& questions) {
    const Panel& mines = call.before.panels[0];
    Lines reads;
    bool is_clear = mines.label == "mines" && mines.cells == call.after.panels[0].cells;
    int board = -1;
    for (const Step& step : call.trace.steps) {
        if (step.kind == Step::look && step.board >= 0 &&
            call.trace.boards[step.board].first == mines.cells) {
            const bool is_own = !step.is_foreign;
            is_clear = is_clear && is_own && (board < 0 || board == step.board);
            board = step.board;
            reads.push_back(trace::cell_text(step.row, step.col));
        }
    }
    if (is_clear && reads.size() >= 2) {
        questions.push_back({{"question.reads"},
                             std::to_string(reads.size()),
                             {"reason.reads", {{"cells", listed(reads)}}}});
    }
}

// A lambda has no name that tells it from others.
void ask_for_depth(const trace::Trace& run, std::vector<Question>& questions) {
    Lines deepest;
    std::string function;
    for (int call = 0; call < static_cast<int>(run.calls.size()); ++call) {
        const std::string& name = run.calls[call].function;
        Lines waiting;
        for (int outer = call; outer >= 0 && !name.empty(); outer = run.calls[outer].caller) {
            if (run.calls[outer].function == name) {
                waiting.insert(waiting.begin(), run.call_text(outer));
            }
        }
        if (waiting.size() > deepest.size()) {
            deepest = waiting;
            function = name;
        }
    }
    if (deepest.size() > 1) {
        questions.push_back({{"question.depth", {{"name", function}}},
                             std::to_string(deepest.size()),
                             {"reason.depth", {{"calls", listed(deepest)}}}});
    }
}

// One whole statement, alone on its line, is the only kind whose runs everyone counts alike.
bool is_alone_on_its_line(const trace::Trace& run, int step) {
    const Statement& statement = run.statement_of(step);
    const source::Tokens& tokens = run.outline_of(step).tokens;
    return run.steps[step].kind == Step::run &&
           (statement.kind == Statement::plain || statement.kind == Statement::result) &&
           tokens.starts_line(statement.shown.first) && tokens.starts_line(statement.shown.end) &&
           tokens[statement.shown.end - 1].line == run.steps[step].line &&
           !has_word(tokens, statement.own, "{");
}

// The steps of each such statement, by its line.
std::map<int, std::vector<int>> runs_by_line(const trace::Trace& run) {
    std::map<int, std::vector<int>> runs;
    for (int step = 0; step < run.size(); ++step) {
        if (is_alone_on_its_line(run, step)) {
            runs[run.steps[step].line].push_back(step);
        }
    }
    return runs;
}

// What the loop or the call around each run had come to.
Sentence reason_for_runs(const trace::Trace& run, const std::vector<int>& steps) {
    Lines moments;
    for (const int step : steps) {
        const int loop = trace::loop_around(run, step);
        const Lines values = loop < 0 ? Lines{} : trace::values_used(run, loop);
        moments.push_back(values.empty() ? run.call_text(run.steps[step].call) : values[0]);
    }
    return {"reason.times", {{"moments", listed(moments)}}};
}

void ask_for_line_counts(const trace::Trace& run, std::vector<Question>& questions) {
    const std::map<int, std::vector<int>> runs = runs_by_line(run);
    std::vector<int> line_by_times(run.steps.size() + 1);
    for (const auto& [line, steps] : runs) {
        line_by_times[steps.size()] = line;
    }
    int asked = 0;
    for (std::size_t count = 2; count < line_by_times.size(); ++count) {
        if (const int line = line_by_times[count]; line > 0 && ++asked <= 2) {
            questions.push_back({{"question.times", {{"line", line}}},
                                 std::to_string(count),
                                 reason_for_runs(run, runs.at(line))});
        }
    }
}

// Only a whole number is asked for: no other text of a record may reach a sheet.
std::optional<std::string> number_after(const trace::Trace& run, int step, int variable) {
    const int next = run.next_statement(step);
    const source::Variable& declared = run.outline_of(step).variables[variable];
    const trace::Value* value = next < 0 ? nullptr : run.value_at(next, variable);
    if (value == nullptr || value->step <= step || declared.type != "int") {
        return std::nullopt;
    }
    const std::string number = std::to_string(std::atoi(value->text.substr(0, 6).c_str()));
    return number == value->text ? std::optional(number) : std::nullopt;
}

// On the statement that works out a number most often, and of those the last.
void ask_for_variable(const trace::Trace& run, std::vector<Question>& questions) {
    std::optional<Question> best;
    std::size_t most_runs = 0;
    for (const auto& [line, steps] : runs_by_line(run)) {
        const source::Outline& outline = run.outline_of(steps[0]);
        const Statement& statement = run.statement_of(steps[0]);
        const std::vector<int> used = variables_in(outline, statement, statement.own);
        const std::size_t time = std::min<std::size_t>(steps.size(), 2);
        if (used.empty() || !sets(outline, statement, used[0]) || time < most_runs ||
            (is_routine(outline, statement) && !statement.declares.empty()) ||
            (time == 2 && run.steps[steps[0]].call != run.steps[steps[1]].call)) {
            continue;
        }
        if (const auto number = number_after(run, steps[time - 1], used[0])) {
            most_runs = time;
            best = {
                {time == 2 ? "question.variable-second" : "question.variable",
                 {{"name", outline.variables[used[0]].name}, {"line", line}}},
                *number,
                {"reason.variable",
                 {{"line", line}, {"values", listed(trace::values_used(run, steps[time - 1]))}}}};
        }
    }
    if (best) {
        questions.push_back(*best);
    }
}

void ask_for_return(const trace::Trace& run, std::vector<Question>& questions) {
    const int last = run.size() - 1;
    const Statement& taken = run.statement_of(last);
    const std::vector<Statement>& all = run.outline_of(last).statements;
    const auto choices = std::count_if(all.begin(), all.end(), [&](const Statement& other) {
        return other.kind == Statement::result && other.function == taken.function;
    });
    const int test = trace::last_before(last, [&](int step) {
        return run.steps[step].call == run.steps[last].call && run.steps[step].outcome >= 0;
    });
    if (run.steps[last].kind == Step::leave && taken.kind == Statement::result && choices > 1 &&
        test >= 0) {
        questions.push_back(
            {{"question.return"},
             std::to_string(run.steps[last].line),
             {run.steps[test].outcome == 1 ? "reason.after-true" : "reason.after-false",
              {{"line", run.steps[test].line}}}});
    }
}

bool can_be_followed(const CallResult& call) {
    const trace::Trace& run = call.trace;
    return call.returned() && run.ending == trace::Trace::returned && !run.used_rand &&
           run.count(Step::run) <= most_lines_by_hand &&
           run.count(Step::draw) <= most_draws_by_hand;
}

std::optional<Question> ask_for_value(const CallResult& call) {
    if (call.after.problem.key != "try.returned-value") {
        return std::nullopt;
    }
    return Question{{"question.value"}, call.after.problem.fillings[0].text, {"reason.rules"}};
}

} // namespace

std::vector<Question> questions_on(const CallResult& call) {
    const trace::Trace& run = call.trace;
    std::vector<Question> questions;
    if (!can_be_followed(call)) {
        return questions;
    }
    if (!run.steps.empty() && !rests_on_order(run)) {
        ask_for_variable(run, questions);
        if (!call.before.panels.empty() && call.before.panels.size() == call.after.panels.size()) {
            ask_for_changed_cell(call, questions);
            ask_for_reads(call, questions);
        }
        ask_for_depth(run, questions);
        ask_for_line_counts(run, questions);
        ask_for_return(run, questions);
    }
    if (const std::optional<Question> question = ask_for_value(call)) {
        questions.push_back(*question);
    }
    return questions;
}

std::optional<Question> question_on_result(const CallResult& call) {
    if (!can_be_followed(call)) {
        return std::nullopt;
    }
    const std::size_t boards = call.takes_a_random ? 0 : call.before.panels.size();
    for (std::size_t index = 0; index < boards && boards == call.after.panels.size(); ++index) {
        const Panel& before = call.before.panels[index];
        const std::string& after = call.after.panels[index].cells;
        const auto width = static_cast<std::size_t>(before.width);
        for (std::size_t at = width + 1; at + width < after.size(); at += width) {
            if (after.substr(at, width - 2) != before.cells.substr(at, width - 2)) {
                const auto row = static_cast<int>(at / width);
                return Question{{"question.row", {{"row", row}, {"board", before.label}}},
                                after.substr(at, width - 2),
                                {"reason.rules"}};
            }
        }
    }
    return ask_for_value(call);
}

bool needs_no_reading(const Question& question) {
    return question.text.key == "question.value" || question.text.key == "question.row";
}

} // namespace sweep::tracer
