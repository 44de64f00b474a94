#include "trace/telling.hpp"

#include "trace/leads.hpp"
#include "trace/repetition.hpp"
#include "trace/variables.hpp"

#include <algorithm>

namespace sweep::trace {
namespace {

constexpr int indent = 2;

class ClueFinder {
public:
    ClueFinder(const Trace& trace, const Scene& failure)
        : trace_(trace), steps_(trace.steps), failure_(failure) {}

    std::vector<Clue> find() {
        const bool is_fault = failure_.problem.key.starts_with("fault.");
        if (steps_.empty() || failure_.problem.key == "fault.not-written") {
            return {};
        }
        // With no fault, it was the check that stopped the call, at its first wrong move.
        const bool has_stopped =
            trace_.ending == Trace::stopped || (is_fault && trace_.ending == Trace::lost);
        if (never_ends(trace_, failure_)) {
            explain_repetition();
        } else if (has_stopped) {
            explain_stop();
        } else if (!is_fault && trace_.ending == Trace::returned) {
            explain_answer();
        }
        add_leads(clues_, most_clues, trace_, starts_, wanted_value());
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
        return add_clue(clues_, {what, file, line}, trace_);
    }

    // The lines that led to this step are sought afterwards.
    bool add(const Sentence& what, Index index) {
        if (index < 0) {
            return false;
        }
        starts_.push_back(index);
        return add(what, call_of(index).file, steps_[index].line);
    }

    // The step at which the same call goes on to another line.
    Index next_line(Index index) const {
        const int call = steps_[index].call;
        while (++index < end() &&
               !(steps_[index].call == call && steps_[index].kind == Step::run)) {
        }
        return index < end() ? index : -1;
    }

    std::string wanted_value() const {
        for (const Filling& filling : failure_.problem.fillings) {
            if (failure_.problem.key == "differs.value" && filling.slot == "expected") {
                return filling.text.substr(0, filling.text.find(" (")); // a remark may follow
            }
        }
        return "";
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
            const auto is_work = [&](const Step& step) {
                return step.kind == Step::run && step.line != loop.line &&
                       step.call == steps_[round.first_step].call;
            };
            const Index last = last_before(static_cast<Index>(round.end_step), is_work);
            if (last >= static_cast<Index>(round.first_step)) {
                add({"line.round-ends"}, last);
            }
        } else if (!trace_.has_every_line) {
            add({"line.again-and-again"}, last_before(end(), [&](const Step& step) {
                    return step.line > 0 && &step - steps_.data() > end() / 2;
                }));
        } else if (trace_.ending == Trace::stopped) {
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
        // The test that should have ended the calls is most often the first.
        const auto test = std::find_if(steps_.begin(), steps_.end(), [&](const Step& step) {
            return step.call == round[0] && step.kind == Step::run &&
                   is_test(trace_.files[first.file].code(step.line));
        });
        if (test != steps_.end()) {
            add({"line.passes-test"}, first.file, test->line);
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
        if (outside && step.kind == Step::look && !step.is_foreign) {
            clues_.back().remark = cells_on_the_way(last);
        }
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
        } else if (failure_.steps.empty() || failure_.problem.key == "differs.value") {
            explain_value();
        }
    }

    void explain_value() {
        const Index last = end() - 1;
        if (failure_.problem.key != "differs.value") {
            add_draws(end());
        }
        const Index change =
            last_before(end(), [](const Step& step) { return step.kind == Step::change; });
        if (!clues_.empty() && change >= 0) {
            add({"line.last-change"}, change);
            return;
        }
        if (steps_[last].kind == Step::leave && clues_.size() < 2) {
            add({"line.returned", {{"function", call_of(last).function}}}, last);
        }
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
            return;
        }
        if (yours.label != "panel.yours") {
            return; // the picture is of a result, and no board of the student's was to change
        }
        const Index look = last_before(end(), is_it);
        const Index other = last_before(
            end(), [&](const Step& step) { return step.kind == Step::change && on_it(step); });
        if (look >= 0) {
            add({"line.last-looked", {{"cell", cell}}}, look);
            add({"line.then"}, next_line(look));
        } else if (other >= 0) {
            // What that call did next, or did not do, kept it from the cell.
            add({"line.never-used",
                 {{"cell", cell}, {"other", cell_text(steps_[other].row, steps_[other].col)}}},
                call_of(other).file, steps_[other].line);
            const Index leave = last_before(end(), [&](const Step& step) {
                return step.kind == Step::leave && step.call == steps_[other].call;
            });
            starts_ = {std::max(leave, other)};
        } else {
            explain_value();
        }
    }

    void explain_text(const Panel& yours) {
        // The first character that differs, if the right text is known. Else the line's first.
        const auto line_of = [&](const Panel& panel) {
            const Lines lines = split(panel.cells, '\n');
            return static_cast<std::size_t>(failure_.row) < lines.size() ? lines[failure_.row] : "";
        };
        const Panel& first = failure_.panels.front();
        const std::string found = line_of(yours);
        const std::string wanted = &first != &yours && first.width == 0 ? line_of(first) : "";
        std::size_t place =
            std::mismatch(found.begin(), found.end(), wanted.begin(), wanted.end()).first -
            found.begin();

        // The picture's lines may have lost their last blanks, so the prints themselves are
        // counted.
        std::string text;
        for (const Step& step : steps_) {
            text += step.to_given_stream ? step.text : "";
        }
        const Lines lines = split(text, '\n');
        for (std::size_t line = 0; line < std::min<std::size_t>(lines.size(), failure_.row);
             ++line) {
            place += lines[line].size() + 1;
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
        if (written <= place) {
            starts_.insert(starts_.begin(), end() - 1); // why it went no further
        }
    }

    const Trace& trace_;
    const std::vector<Step>& steps_;
    const Scene& failure_;
    std::vector<Clue> clues_;
    std::vector<Index> starts_;
};

} // namespace

bool add_clue(std::vector<Clue>& clues, const Clue& clue, const Trace& trace) {
    const bool known = std::any_of(clues.begin(), clues.end(), [&](const Clue& other) {
        return other.file == clue.file && other.line == clue.line;
    });
    if (known || clues.size() == most_clues || trace.files[clue.file].code(clue.line).empty()) {
        return false;
    }
    clues.push_back(clue);
    return true;
}

std::string cell_text(int row, int col) {
    return '(' + std::to_string(row) + ", " + std::to_string(col) + ')';
}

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
