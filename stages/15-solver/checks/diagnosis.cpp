// The search for the cause of a failure in stage 15. You need not read this.
#include "solver_calls.hpp"

using namespace sweep;

namespace {

bool takes_one_step() {
    return Attempt({"0*"}).gave({"0S"}) && Attempt({"1*"}).gave({"1M"}) &&
           Attempt({"*1*"}).is_silent();
}

bool compares_two_numbers() {
    return Attempt({"***", "11*"}).gave({"**S", "11S"}) &&
           Attempt({"***", "*11"}).gave({"S**", "S11"});
}

// It makes the first proof of a chain, but not the last.
bool stops_on_the_way(const Attempt& attempt, int first_col, int last_col) {
    return attempt.is_certain() && attempt.calls_safe(1, first_col) &&
           !attempt.calls_safe(1, last_col) && !attempt.calls_mine(1, last_col);
}

} // namespace

WHEN_FAILED("the covered cells around a 0 are safe") {
    blame_if(swaps_its_lists(), "safe-and-mines-swapped");
    const Attempt middle({"***", "*0*", "***"});
    const bool finds_some = middle.calls_safe(1, 2) || middle.calls_safe(3, 2);
    for (const Direction& step : directions()) {
        blame_if(finds_some && middle.is_certain() &&
                     !middle.calls_safe(2 + step.down, 2 + step.right),
                 "neighbour-missed", {step.name});
    }
}

WHEN_FAILED("the border is never listed") {
    const Attempt edge({"0**"});
    blame_if(edge.calls_safe(1, 2) &&
                 (edge.calls_safe(0, 1) || edge.calls_safe(1, 0) || edge.calls_safe(2, 1)),
             "border-taken-for-hidden");
}

// It reads numbers on the edge, but they seem to it to have more room than they do.
WHEN_FAILED("the border is no place for a number's mines") {
    const bool is_silent = Attempt({"1*"}).is_silent() || Attempt({"*", "1"}).is_silent();
    blame_if(is_silent && Attempt({"0*"}).calls_safe(1, 2) &&
                 Attempt({"*", "0"}).calls_safe(1, 1) &&
                 Attempt({"*10", "110", "000"}).calls_mine(1, 1),
             "border-taken-for-hidden");
}

WHEN_FAILED("a flag proves nothing, and is judged like a hidden cell") {
    if (takes_one_step()) {
        const Attempt beside({"F1*"});
        blame_if(beside.calls_safe(1, 3), "flag-trusted");
        blame_if(beside.calls_mine(1, 3) || Attempt({"1F*F0"}).is_silent(), "flagged-cell-skipped");
    }
}

WHEN_FAILED("builds on its proofs") {
    if (takes_one_step()) {
        blame_if(Attempt({"1*1**"}).gave({"1M1M*"}), "proved-mine-not-counted");
        // A solver that takes every other step, but miscounts its own mines, stops too.
        const bool only_mines_stop_it = Attempt({"0*1*"}).gave({"0S1M"}) &&
                                        Attempt({"*1*0"}).gave({"M1S0"}) &&
                                        !Attempt({"1*1**"}).gave({"1M1S*"});
        blame_if(!only_mines_stop_it &&
                     (stops_on_the_way(Attempt({"0*1*1*1*1**"}), 2, 10) ||
                      stops_on_the_way(Attempt({"**1*1*1*1*0"}), 10, 2) ||
                      stops_on_the_way(Attempt({"*1*1*1*1*1*1*1*1*1*1*1*0"}), 23, 1)),
                 "proving-stops-early");
    }
}

WHEN_FAILED("two numbers that share only some of their covered cells") {
    blame_if(Attempt({"****", "*13*"}).is_silent() && compares_two_numbers(),
             "partial-overlap-missed");
}

WHEN_FAILED("two numbers can share cells without being neighbours") {
    const bool is_silent =
        Attempt({"1*4*", "****"}).is_silent() || Attempt({"**", "4*", "**", "1*"}).is_silent();
    blame_if(is_silent && Attempt({"****", "*13*"}).gave({"S**M", "S13M"}) &&
                 Attempt({"**", "1*", "3*", "**"}).gave({"SS", "1*", "3*", "MM"}),
             "distant-numbers-not-compared");
}
