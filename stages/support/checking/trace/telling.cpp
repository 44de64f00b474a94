#include "trace/telling.hpp"

#include "trace/repetition.hpp"

#include <algorithm>
#include <map>

namespace sweep::trace {
namespace {

constexpr std::size_t most_clues = 4;
constexpr int indent = 2;

std::string cell_text(int row, int col) {
    return '(' + std::to_string(row) + ", " + std::to_string(col) + ')';
}

class ClueFinder {
public:
    ClueFinder(const Trace& trace, const Scene& failure)
        : trace_(trace), steps_(trace.steps), failure_(failure) {}

    std::vector<Clue> find() {
        const bool is_fault = failure_.problem.key.starts_with("fault.");
        if (steps_.empty() || failure_.problem.key == "fault.not-written") {
            return {};
        }
        if (never_ends(trace_, failure_)) {
            explain_repetition();
        } else if (is_fault && trace_.ending != Trace::returned && trace_.ending != Trace::cut) {
            explain_stop();
        } else if (!is_fault && trace_.ending == Trace::stopped) {
            explain_stop(); // the check itself ended the call, at its first wrong move
        } else if (!is_fault && trace_.ending == Trace::returned) {
            explain_answer();
        }
        return clues_;
    }

private:
    using Index = int; // among the steps; -1 is none

    Index end() const { return static_cast<Index>(steps_.size()); }
    const Call& call_of(Index index) const { return trace_.calls[steps_[index].call]; }

    template <typename Test>
    Index last_before(Index limit, Test test) const {
        while (--limit >= 0 && !test(steps_[limit])) {
        }
        return limit;
    }

    bool add(const Sentence& what, int file, int line) {
        const bool known = std::any_of(clues_.begin(), clues_.end(), [&](const Clue& clue) {
            return clue.file == file && clue.line == line;
        });
        if (known || clues_.size() == most_clues || trace_.files[file].code(line).empty()) {
            return false;
        }
        clues_.push_back({what, file, line});
        return true;
    }

    bool add(const Sentence& what, Index index) {
        return index >= 0 && add(what, call_of(index).file, steps_[index].line);
    }

    // --- The lines around a step.

    Index line_before(Index index) const {
        const Step& step = steps_[index];
        return last_before(index, [&](const Step& other) {
            return other.kind == Step::run && other.call == step.call && other.line != step.line;
        });
    }

    // Of the run of a line that begins here, the step after its last.
    Index end_of_run(Index index) const {
        const int call = steps_[index].call;
        while (++index < end() &&
               !(steps_[index].call == call && steps_[index].kind == Step::run) &&
               !(steps_[index].call == call && steps_[index].kind == Step::leave)) {
        }
        return index;
    }

    void add_helpers(Index index) {
        const Index from = last_before(index + 1, [&](const Step& other) {
            return other.call == steps_[index].call && other.kind <= Step::run;
        });
        for (Index next = std::min(end_of_run(std::max(from, 0)), end()) - 1; next > from; --next) {
            const Call& call = call_of(next);
            if (steps_[next].kind == Step::leave && call.caller == steps_[index].call &&
                call.function != call_of(index).function) {
                add({"line.helper", {{"function", call.function}}}, next);
            }
        }
    }

    void add_line_before(Index index) {
        const Index before = line_before(index);
        if (before >= 0 && add({"line.before", {{"line", steps_[index].line}}}, before)) {
            add_helpers(before);
        }
    }

    // The innermost first.
    void add_loops_around(Index index) {
        std::map<std::uint64_t, const Loop*> around;
        const Step& step = steps_[index];
        for (const Loop& loop : trace_.loops) {
            if (loop.file == call_of(index).file && loop.start <= step.address &&
                step.address < loop.end) {
                around[loop.end - loop.start] = &loop;
            }
        }
        for (const auto& [size, loop] : around) {
            add({"line.loop", {{"line", step.line}}}, loop->file, loop->line);
        }
    }

    void add_caller(Index index) {
        const Call& call = call_of(index);
        if (call.caller < 0) {
            return;
        }
        const Call& caller = trace_.calls[call.caller];
        Sentence what{"line.caller", {{"function", call.function}}};
        if (call.row >= 0 && caller.row >= 0 && call.function == caller.function) {
            what = {"line.caller-cells",
                    {{"cell", cell_text(call.row, call.col)},
                     {"from", cell_text(caller.row, caller.col)}}};
        }
        add(what, caller.file, call.from_line);
    }

    // --- Code that never ends.

    void explain_repetition() {
        const Repetition round = find_repetition(trace_);
        if (!round.calls.empty()) {
            explain_recursion(round.calls);
        } else if (round.loop >= 0) {
            const Loop& loop = trace_.loops[round.loop];
            if (add({"line.endless-loop"}, loop.file, loop.line)) {
                clues_.back().remark = one_round(round);
            }
        } else if (!trace_.has_every_line) {
            add({"line.again-and-again"}, last_before(end(), [&](const Step& step) {
                    return step.line > 0 && &step - steps_.data() > end() / 2;
                }));
        } else if (trace_.ending != Trace::cut) {
            add({"line.was-running"}, end() - 1);
        }
    }

    Sentence one_round(const Repetition& round) const {
        Lines lines;
        bool changes = false;
        for (std::size_t index = round.first_step; index < round.end_step; ++index) {
            const Step& step = steps_[index];
            const std::string line = std::to_string(step.line);
            changes = changes || step.kind == Step::change;
            if (step.kind == Step::run && step.call == steps_[round.first_step].call &&
                std::find(lines.begin(), lines.end(), line) == lines.end()) {
                lines.push_back(line);
            }
        }
        if (lines.size() < 2) {
            return {};
        }
        return {changes || trace_.boards.empty() ? "line.round" : "line.round-changes-nothing",
                {{"lines", shortened(join(lines, ", "), 60)}}};
    }

    void explain_recursion(const std::vector<int>& round) {
        Lines names;
        for (const int number : round) {
            const Call& call = trace_.calls[number];
            add({clues_.empty() ? "line.endless-recursion" : "line.also-calls"},
                trace_.calls[call.caller].file, call.from_line);
            names.push_back(call.function +
                            (call.row < 0 ? "" : ' ' + cell_text(call.row, call.col)));
        }
        const Call& first = trace_.calls[round[0]];
        const Call& caller = trace_.calls[first.caller];
        const Call& last = trace_.calls[round.back()];
        if (!clues_.empty() && caller.row == last.row && caller.col == last.col) {
            names.push_back(names[0]);
            clues_.back().remark = {"line.calls-repeat", {{"calls", join(names, " -> ")}}};
        }
    }

    // --- A call that was stopped, or crashed.

    void explain_stop() {
        const Index last = end() - 1;
        const Step& step = steps_[last];
        const bool outside = failure_.problem.key == "fault.outside-board";
        if (!trace_.has_every_line && !outside && failure_.problem.key != "fault.empty-range") {
            return;
        }
        const Sentence what = step.inside.empty()
                                  ? Sentence{"line.stopped"}
                                  : Sentence{"line.stopped-inside", {{"function", step.inside}}};
        if (!add(what, last)) {
            return;
        }
        if (outside && step.kind == Step::look && step.inside.empty()) {
            clues_.back().remark = cells_on_the_way(last);
        }
        add_loops_around(last);
        add_caller(last);
    }

    // In a loop, the cells that the same line used before show which index ran away.
    Sentence cells_on_the_way(Index index) const {
        const Step& last = steps_[index];
        Lines cells;
        bool same_row = true;
        bool same_col = true;
        int runs = 0;
        for (; index >= 0 && cells.size() < 4; --index) {
            const Step& step = steps_[index];
            if (step.call != last.call || step.line != last.line) {
                continue;
            }
            runs += step.kind == Step::run ? 1 : 0;
            if ((step.kind == Step::look || step.kind == Step::change) &&
                step.board == last.board &&
                (runs == static_cast<int>(cells.size()) || !trace_.has_every_line)) {
                cells.insert(cells.begin(), cell_text(step.row, step.col));
                same_row = same_row && step.row == last.row;
                same_col = same_col && step.col == last.col;
            }
        }
        if (cells.size() < 3 || same_row == same_col) {
            return {};
        }
        return {same_col ? "line.only-row-moves" : "line.only-column-moves",
                {{"cells", join(cells, ", ")}}};
    }

    // --- A call that returned the wrong answer.

    void explain_answer() {
        const Panel* yours = failure_.panels.empty() ? nullptr : &failure_.panels.back();
        if (yours != nullptr && failure_.row >= 0 && yours->width > 0) {
            explain_cell(*yours);
        } else if (yours != nullptr && failure_.row >= 0) {
            explain_text(*yours);
        } else if (failure_.steps.empty()) {
            explain_value();
        }
    }

    void explain_value() {
        const Index last = end() - 1;
        const Index draw =
            last_before(end(), [](const Step& step) { return step.kind == Step::draw; });
        if (draw >= 0 && failure_.problem.key != "differs.value") {
            add_draws(end());
            add_loops_around(draw);
        }
        if (steps_[last].kind != Step::leave) {
            return;
        }
        add({"line.returned", {{"function", call_of(last).function}}}, last);
        add_helpers(last);
        const Index before = line_before(last);
        if (before >= 0 && is_loop(steps_[before].line)) {
            // The loop ran to its end, so its work says more than its last test.
            const Index work = last_before(before, [&](const Step& step) {
                return step.call == steps_[last].call && step.kind == Step::run &&
                       !is_loop(step.line);
            });
            if (work >= 0) {
                add({"line.last-in-loop"}, work);
                add_loops_around(work);
            }
        }
        add_line_before(last);
    }

    bool is_loop(int line) const {
        return std::any_of(trace_.loops.begin(), trace_.loops.end(),
                           [&](const Loop& loop) { return loop.line == line; });
    }

    void add_draws(Index limit) {
        for (int count = 0; count < 2 && limit > 0; ++count) {
            limit = last_before(limit, [](const Step& step) { return step.kind == Step::draw; });
            if (limit >= 0) {
                const Step& step = steps_[limit];
                add({"line.drew", {{"drawn", step.drawn}, {"last", step.bound - 1}}}, limit);
            }
        }
    }

    void explain_cell(const Panel& yours) {
        const auto on_it = [&](const Step& step) {
            return step.board >= 0 && trace_.boards[step.board].last == yours.cells &&
                   trace_.boards[step.board].width == yours.width;
        };
        const auto is_it = [&](const Step& step) {
            return on_it(step) && step.row == failure_.row && step.col == failure_.col;
        };
        const std::string cell = cell_text(failure_.row, failure_.col);
        const Index change = last_before(
            end(), [&](const Step& step) { return step.kind == Step::change && is_it(step); });
        if (change >= 0) {
            const std::string& inside = steps_[change].inside;
            add({inside.empty() ? "line.changed" : "line.changed-inside",
                 {{"cell", cell}, {"function", inside}}},
                change);
            add_helpers(change);
            add_caller(change);
            add_draws(change);
            add_line_before(change);
            add_loops_around(change);
            return;
        }
        const Index look = last_before(end(), is_it);
        const Index other = last_before(
            end(), [&](const Step& step) { return step.kind == Step::change && on_it(step); });
        if (look >= 0) {
            add({"line.last-looked", {{"cell", cell}}}, look);
            const Index next = end_of_run(look);
            if (next < end() && steps_[next].kind == Step::run) {
                add({"line.then"}, next);
            }
        } else if (other >= 0) {
            add({"line.never-used",
                 {{"cell", cell}, {"other", cell_text(steps_[other].row, steps_[other].col)}}},
                other);
            add_loops_around(other);
            add_caller(other);
        }
        explain_value();
    }

    void explain_text(const Panel& yours) {
        // The first character that differs, if the right text is known. Else the line's first.
        std::size_t place = 0;
        for (int line = 0; line < failure_.row && place < yours.cells.size(); ++place) {
            line += yours.cells[place] == '\n' ? 1 : 0;
        }
        const Panel& first = failure_.panels.front();
        while (&first != &yours && first.width == 0 && place < yours.cells.size() &&
               place < first.cells.size() && first.cells[place] == yours.cells[place]) {
            ++place;
        }
        Index print = -1;
        std::size_t written = 0;
        for (Index index = 0; index < end() && written <= place; ++index) {
            if (steps_[index].to_given_stream) {
                print = index;
                written += steps_[index].text.size();
            }
        }
        if (print < 0) {
            return;
        }
        add({written > place ? "line.printed" : "line.printed-last"}, print);
        add_loops_around(print);
        add_line_before(print);
        add_caller(print);
    }

    const Trace& trace_;
    const std::vector<Step>& steps_;
    const Scene& failure_;
    std::vector<Clue> clues_;
};

} // namespace

bool never_ends(const Trace& trace, const Scene& failure) {
    const std::string& key = failure.problem.key;
    const bool ran_out = key == "fault.memory" || key == "fault.stack-overflow";
    const bool is_deep = !trace.calls.empty() && trace.calls.back().depth > 1000;
    return trace.ending != Trace::returned &&
           (key.starts_with("fault.endless-") || key == "fault.time-out" || key == "fault.flood" ||
            (ran_out && (trace.ending == Trace::cut || is_deep)));
}

std::vector<Clue> find_clues(const Trace& trace, const Scene& failure) {
    return ClueFinder(trace, failure).find();
}

std::string quote_clues(const std::vector<Clue>& clues, const Trace& trace,
                        const Messages& messages) {
    std::string text;
    for (const Clue& clue : clues) {
        const TracedFile& file = trace.files[clue.file];
        const std::string line = std::to_string(clue.line);
        text += wrapped(messages.say(clue.what), indent);
        if (&clue == clues.data() || clue.file != (&clue - 1)->file) {
            text += "    " + file.path + ':' + line + ":\n";
        }
        text += shortened("    " + line + " | " + file.code(clue.line), screen_width - 1) + '\n';
        text += wrapped(messages.say(clue.remark), indent);
    }
    return printable(text);
}

} // namespace sweep::trace
