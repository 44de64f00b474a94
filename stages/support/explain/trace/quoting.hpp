// A line of the student's file as the feedback quotes it: with a reason, and with its values.
#pragma once

#include "base/messages.hpp"
#include "explain/trace/trace.hpp"

#include <string>
#include <vector>

namespace sweep::trace {

constexpr std::size_t most_clues = 2;

struct Clue {
    Sentence reason;
    int file = 0;
    int line = 0;
    int last_line = 0; // of a statement that takes several
    Lines values = {}; // each as "row = 1"
    Sentence remark = {};
};

// The step's statement, with the values that it used. One that it changed has both: "n = 1 -> 2".
Clue clue_at(const Trace& trace, int step, Sentence reason);
Lines values_used(const Trace& trace, int step);

// Unless its line is there already, or there is no room.
void add_clue(std::vector<Clue>& clues, const Clue& clue);

// The first is also given as `file:line:`, for an editor to jump to. No line is ever cut.
std::string quote_clues(const std::vector<Clue>& clues, const std::vector<TracedFile>& files,
                        const Messages& messages);

} // namespace sweep::trace
