#include "trace/leads.hpp"

#include "trace/variables.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace sweep::trace {
namespace {

// How far each kind of link leads away from a step. The nearest lines are quoted.
constexpr int via_missed_return = 5;
constexpr int via_draw = 4;
constexpr int via_helper = 6;
constexpr int via_same_cell = 7;
constexpr int via_variable = 8;
constexpr int via_loop = 7;
constexpr int via_test = 9;
constexpr int via_ended_loop = 10;
constexpr int via_caller = 12;
constexpr int most_steps_searched = 5000;

struct Lead {
    int step; // or -1 for a loop, which leads no further
    Clue clue;
};

class LeadFinder {
public:
    explicit LeadFinder(const Trace& trace) : trace_(trace), steps_(trace.steps) {}

    void add_nearest(std::vector<Clue>& clues, std::size_t most, const std::vector<int>& steps) {
        for (std::size_t index = 0; index < steps.size(); ++index) {
            follow(steps[index], 2 * static_cast<int>(index));
        }
        std::set<std::pair<int, int>> followed;
        while (!leads_.empty() && clues.size() < most) {
            const auto [distance, lead] = *leads_.begin();
            leads_.erase(leads_.begin());
            if (!followed.emplace(lead.clue.file, lead.clue.line).second) {
                continue;
            }
            add_clue(clues, lead.clue, trace_);
            if (lead.step >= 0) {
                follow(lead.step, distance);
            }
        }
    }

    // The tests that ran, and that guard a `return` of the wanted value.
    void note_missed_returns(const std::string& wanted) {
        const int count = static_cast<int>(steps_.size());
        const std::string as_in_c = wanted == "false" ? "0" : wanted == "true" ? "1" : wanted;
        const auto returns_it = [&](const std::string& code) {
            const std::string plain = replaced(code, "std::", "");
            return contains(plain, "return " + replaced(wanted, "std::", "") + ';') ||
                   contains(plain, "return " + as_in_c + ';');
        };
        for (int step = count - 1; step >= std::max(0, count - most_steps_searched); --step) {
            if (steps_[step].kind != Step::run || steps_[step].call != steps_.back().call ||
                !is_test(code_of(step))) {
                continue;
            }
            const TracedFile& file = trace_.files[call_of(step).file];
            const int line = steps_[step].line;
            const int next = file.code(line + 1) == "{" ? line + 2 : line + 1;
            if (returns_it(file.code(line)) ||
                (!contains(file.code(line), ";") && returns_it(file.code(next)))) {
                note(via_missed_return, step, {"line.missed-return", {{"value", wanted}}});
            }
        }
    }

private:
    const Call& call_of(int step) const { return trace_.calls[steps_[step].call]; }
    std::string code_of(int step) const {
        return trace_.files[call_of(step).file].code(steps_[step].line);
    }

    void note(int distance, int step, const Sentence& what) {
        leads_.emplace(distance, Lead{step, {what, call_of(step).file, steps_[step].line}});
    }

    void follow(int step, int distance) {
        follow_helpers(step, distance);
        follow_loops(step, distance);
        follow_caller(step, distance);
        follow_earlier_lines(step, distance);
    }

    // The returns of the student's other functions that this run of the line called.
    void follow_helpers(int from, int distance) {
        const int call = steps_[from].call;
        int step = from;
        while (step > 0 && !(steps_[step].call == call && steps_[step].kind <= Step::run)) {
            --step;
        }
        for (++step; step < static_cast<int>(steps_.size()); ++step) {
            const Step& next = steps_[step];
            if (next.call == call && (next.kind == Step::run || next.kind == Step::leave)) {
                return;
            }
            if (next.kind == Step::leave && call_of(step).caller == call &&
                call_of(step).function != call_of(from).function) {
                note(distance + via_helper, step,
                     {"line.helper",
                      {{"line", steps_[from].line}, {"function", call_of(step).function}}});
            }
        }
    }

    void follow_loops(int from, int distance) {
        std::map<std::uint64_t, const Loop*> around; // the innermost first
        const Step& step = steps_[from];
        for (const Loop& loop : trace_.loops) {
            if (loop.file == call_of(from).file && loop.start <= step.address &&
                step.address < loop.end) {
                around[loop.end - loop.start] = &loop;
            }
        }
        for (const auto& [size, loop] : around) {
            const char* key = loop == around.begin()->second ? "line.loop" : "line.outer-loop";
            leads_.emplace(distance++ + via_loop,
                           Lead{-1, {{key, {{"line", step.line}}}, loop->file, loop->line}});
        }
    }

    void follow_caller(int from, int distance) {
        const Call& call = call_of(from);
        if (call.caller < 0) {
            return;
        }
        int step = from;
        while (step > 0 && steps_[step].call != call.caller) {
            --step;
        }
        const Call& caller = trace_.calls[call.caller];
        Sentence what{"line.caller", {{"function", call.function}}};
        if (call.row >= 0 && caller.row >= 0 && call.function == caller.function) {
            what = {"line.caller-cells",
                    {{"cell", cell_text(call.row, call.col)},
                     {"from", cell_text(caller.row, caller.col)}}};
        }
        leads_.emplace(distance + via_caller, Lead{step, {what, caller.file, call.from_line}});
    }

    // All of them, or only those of one line.
    std::ptrdiff_t loops_around(int step, int line = 0) const {
        return std::count_if(trace_.loops.begin(), trace_.loops.end(), [&](const Loop& loop) {
            return loop.file == call_of(step).file && loop.start <= steps_[step].address &&
                   steps_[step].address < loop.end && (line == 0 || loop.line == line);
        });
    }

    // Its innermost work says more than its last test does.
    void follow_ended_loop(int last_test, int distance, int later_line) {
        const Step& test = steps_[last_test];
        const auto rank = [&](int step) {
            return 2 * loops_around(step) - (is_loop(code_of(step)) ? 1 : 0);
        };
        int work = -1;
        for (int step = last_test; step >= std::max(0, last_test - most_steps_searched); --step) {
            if (steps_[step].call == test.call && steps_[step].kind == Step::run &&
                loops_around(step, test.line) > 0 && (work < 0 || rank(step) > rank(work))) {
                work = step;
            }
        }
        if (work >= 0 && !is_loop(code_of(work))) {
            note(distance + via_test, work, {"line.last-in-loop", {{"line", later_line}}});
        }
        const int header = work >= 0 && is_loop(code_of(work)) ? work : last_test;
        note(distance + via_ended_loop + (work >= 0 && header != work ? via_loop : 0), header,
             {"line.ended-loop", {{"line", later_line}}});
    }

    // In the same call: the last test, the last look at the same cell, and what set each variable.
    void follow_earlier_lines(int from, int distance) {
        const Step& later = steps_[from];
        Lines names = names_on(code_of(from));
        bool wants_test = true;
        bool wants_look = later.kind == Step::change;
        int found = 0;
        for (int step = from - 1; step >= std::max(0, from - most_steps_searched); --step) {
            const Step& earlier = steps_[step];
            if (earlier.call != later.call || earlier.line == later.line) {
                continue;
            }
            if (wants_look && earlier.kind == Step::look && earlier.board == later.board &&
                earlier.row == later.row && earlier.col == later.col) {
                wants_look = false;
                note(distance + via_same_cell, step, {"line.looked-before"});
            }
            if (earlier.kind != Step::run) {
                continue;
            }
            const std::string code = code_of(step);
            if (wants_test && is_loop(code) && loops_around(from, earlier.line) == 0) {
                wants_test = false;
                follow_ended_loop(step, distance, later.line);
            } else if (wants_test && is_test(code)) {
                wants_test = false;
                note(distance + via_test, step, {"line.test", {{"line", later.line}}});
            }
            std::erase_if(names, [&](const std::string& name) {
                if (!contains(code, name.substr(0, name.find('.'))) || !sets(code, name)) {
                    return false;
                }
                const bool draws = step + 1 < from && steps_[step + 1].kind == Step::draw;
                note(distance + (draws ? via_draw : via_variable) + found++, step,
                     {"line.set", {{"line", later.line}, {"name", name}}});
                return true;
            });
        }
    }

    const Trace& trace_;
    const std::vector<Step>& steps_;
    std::multimap<int, Lead> leads_; // by distance
};

// The nearest declaration above a line, if it is in the line's function or outside all functions.
int declaration_of(const TracedFile& file, const std::string& name, int line, int heading) {
    for (; line > 0; --line) {
        const bool is_visible = line >= heading || !file.lines[line - 1].starts_with(' ');
        if (is_visible && declares(file.code(line), name)) {
            break;
        }
    }
    return line;
}

// Calls `visit` once for each line that ran, with the line of its function's heading.
template <typename Visit>
void for_each_line(const Trace& trace, Visit visit) {
    std::map<int, int> headings;
    std::set<int> seen;
    for (const Step& step : trace.steps) {
        if (step.kind == Step::enter) {
            headings[step.call] = step.line;
        } else if (step.kind == Step::run && step.line > 0 && seen.insert(step.line).second) {
            visit(step.line, headings[step.call]);
        }
    }
}

std::optional<Clue> the_only(const std::map<int, std::string>& declarations, const char* key) {
    if (declarations.size() != 1) {
        return std::nullopt;
    }
    return Clue{{key, {{"name", declarations.begin()->second}}}, 0, declarations.begin()->first};
}

} // namespace

void add_leads(std::vector<Clue>& clues, std::size_t most, const Trace& trace,
               const std::vector<int>& steps, const std::string& wanted) {
    LeadFinder finder(trace);
    if (!wanted.empty() && !steps.empty()) {
        finder.note_missed_returns(wanted);
    }
    finder.add_nearest(clues, most, steps);
}

std::optional<Clue> lasting_variable(const Trace& trace) {
    std::map<int, std::string> found;
    for_each_line(trace, [&](int line, int heading) {
        const TracedFile& file = trace.files[0];
        for (const std::string& path : names_on(replaced(file.code(line), "=", " "))) {
            const std::string name = path.substr(0, path.find('.'));
            const int declared = declaration_of(file, name, line, heading);
            const std::string code = file.code(declared);
            const bool lasts = code.starts_with("static ") || (declared > 0 && declared < heading);
            if (lasts && !contains(code, "const")) {
                found.emplace(declared, name);
            }
        }
    });
    return the_only(found, "line.lasting");
}

std::optional<Clue> unset_variable(const Trace& trace) {
    std::map<int, std::string> found;
    std::set<int> ran;
    for_each_line(trace, [&](int line, int heading) {
        const TracedFile& file = trace.files[0];
        const std::string code = file.code(line);
        for (const std::string& name : names_on(code)) {
            const int declared = declaration_of(file, name, line, heading);
            const bool was_set = std::any_of(ran.begin(), ran.end(), [&](int earlier) {
                return earlier >= declared && sets(file.code(earlier), name);
            });
            const bool is_set_first =
                sets(code, name) && !contains(code, "+") && !contains(code, "-");
            if (declared >= heading && declared < line && !was_set && !is_set_first &&
                !contains(code, name + " = ") && !contains(code, name + "=") &&
                declares_without_value(file.code(declared), name) &&
                !contains(file.code(declared), "std::")) {
                found.emplace(declared, name);
            }
        }
        ran.insert(line);
    });
    return the_only(found, "line.unset");
}

} // namespace sweep::trace
