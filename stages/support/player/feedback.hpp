// Puts a finding into words and pictures.
#pragma once

#include "explain/advice/compile_feedback.hpp"
#include "player/player.hpp"

namespace sweep::player {

struct Place {
    std::string file;
    int line = 0;

    bool operator==(const Place&) const = default;
};

// The innermost line of the student's that a sanitizer's report names. After an endless recursion,
// a call that repeats.
std::optional<Place> place_in(const Finding& finding, const std::vector<SourceFile>& sources);

std::string state_problem(const Finding& finding, const Rules& rules, const Messages& messages);

// In a few lines: the problem, with its game if that is short, and its line.
std::string show_briefly(const Finding& finding, int deal_shown, const Rules& rules,
                         const std::vector<SourceFile>& sources, const Messages& messages);

// The boards alone, with nothing that the program wrote.
std::string draw_boards(const Finding& finding, const Rules& rules, const Messages& messages);

// What was typed, what was printed, what was expected, and why.
std::string show_finding(const Finding& finding, const Player& player,
                         const std::vector<SourceFile>& sources, const Messages& messages);

} // namespace sweep::player
