// The checks of stage 15. Read them if you like, but do not edit them.
//
// In a picture of an answer, S is a cell to be proved safe, and M one to be proved a mine.
// A solver may always find more than the picture shows, as long as it is certain.
#include "attempt.hpp"
#include "puzzles.hpp"

using namespace sweep;

namespace {

bool compares_two_numbers() {
    return Attempt({"***", "11*"}).gave({"**S", "11S"}) &&
           Attempt({"***", "*11"}).gave({"S**", "S11"});
}

// It reads numbers on the edge, but they seem to it to have more room than they do.
bool fills_only_away_from_the_edge() {
    return Attempt({"0*"}).calls_safe(1, 2) && Attempt({"*10", "110", "000"}).calls_mine(1, 1);
}

bool stops_on_the_way(const Attempt& attempt, int first_col, int last_col) {
    return attempt.calls_safe(1, first_col) && !attempt.calls_safe(1, last_col) &&
           !attempt.calls_mine(1, last_col);
}

} // namespace

TEST_CASE("the covered cells around a 0 are safe") {
    const Attempt middle({"***", "*0*", "***"});
    middle.expect_found({"SSS", "S0S", "SSS"});
    blame_if(middle.gave({"MMM", "M0M", "MMM"}) && Attempt({"1*"}).calls_safe(1, 2),
             "safe-and-mines-swapped");
    const bool finds_some = middle.calls_safe(1, 2) || middle.calls_safe(3, 2);
    for (const Direction& step : directions()) {
        blame_if(finds_some && !middle.calls_safe(2 + step.down, 2 + step.right),
                 "neighbour-missed", {step.name});
    }

    const Attempt edge({"0**"});
    edge.expect_found({"0S*"});
    blame_if(edge.calls_safe(0, 1) || edge.calls_safe(1, 0) || edge.calls_safe(2, 1),
             "border-taken-for-hidden");
}

TEST_CASE("a number with just enough covered cells has a mine in each") {
    const Attempt left({"1**"});
    left.expect_found({"1M*"});
    blame_if(left.is_silent() && fills_only_away_from_the_edge(), "border-taken-for-hidden");
    const Attempt right({"**1"});
    right.expect_found({"*M1"});
    blame_if(right.is_silent() && fills_only_away_from_the_edge(), "border-taken-for-hidden");
    Attempt({"*2*"}).expect_found({"M2M"});
    Attempt({"***", "*8*", "***"}).expect_found({"MMM", "M8M", "MMM"});
}

TEST_CASE("nothing is claimed where nothing is certain" * easy) {
    Attempt({"*"}).expect_found({"*"});
    Attempt({"0"}).expect_found({"0"});
    Attempt({"*1*"}).expect_found({"*1*"});
    Attempt({"2*", "**"}).expect_found({"2*", "**"});
    Attempt({"**", "11"}).expect_found({"**", "11"});
    Attempt({"***", "1*1"}).expect_found({"***", "1*1"});
    Attempt({"****", "*12*"}).expect_found({"****", "*12*"});
}

TEST_CASE("a flag proves nothing, and is judged like a hidden cell") {
    const bool right_without_flags = Attempt({"*1*"}).is_silent() && Attempt({"1*"}).gave({"1M"});

    const Attempt beside({"F1*"});
    beside.expect_found({"F1*"});
    blame_if(right_without_flags && beside.calls_safe(1, 3), "flag-trusted");
    blame_if(right_without_flags && beside.calls_mine(1, 3), "flagged-cell-skipped");

    const Attempt under({"1F*F0"});
    under.expect_found({"1M*S0"});
    blame_if(right_without_flags && under.is_silent(), "flagged-cell-skipped");
}

TEST_CASE("a proved mine counts towards the other numbers that it touches") {
    const Attempt attempt({"1*1**"});
    attempt.expect_found({"1M1S*"});
    blame_if(attempt.gave({"1M1M*"}) && Attempt({"*1*"}).is_silent(), "proved-mine-not-counted");
}

TEST_CASE("each proof leads on to the next, in any direction") {
    const bool takes_one_step = Attempt({"0*"}).gave({"0S"}) && Attempt({"1*"}).gave({"1M"});

    const Attempt rightwards({"0*1*1*1*1**"});
    rightwards.expect_found({"0S1M1S1M1S*"});
    blame_if(takes_one_step && stops_on_the_way(rightwards, 2, 10), "proving-stops-early");

    const Attempt leftwards({"**1*1*1*1*0"});
    leftwards.expect_found({"*S1M1S1M1S0"});
    blame_if(takes_one_step && stops_on_the_way(leftwards, 10, 2), "proving-stops-early");

    // No fixed number of rounds is enough.
    const Attempt distant({"*1*1*1*1*1*1*1*1*1*1*1*0"});
    distant.expect_found({"M1S1M1S1M1S1M1S1M1S1M1S0"});
    blame_if(takes_one_step && stops_on_the_way(distant, 23, 1), "proving-stops-early");
}

TEST_CASE("one number at a time: every small board, and many large ones") {
    for_each_puzzle([](const Board& shown) {
        const Layouts layouts(shown);
        Attempt(shown).expect_found(layouts, layouts.proofs(Reach::one_number));
    });
}

TEST_CASE("two numbers, where one touches all the covered cells of the other") {
    Attempt({"***", "11*"}).expect_found({"**S", "11S"});
    Attempt({"***", "*11"}).expect_found({"S**", "S11"});
    Attempt({"1*", "3*", "**"}).expect_found({"1*", "3*", "MM"});
}

TEST_CASE("two numbers that share only some of their covered cells") {
    const Attempt attempt({"****", "*13*"});
    attempt.expect_found({"S**M", "S13M"});
    blame_if(attempt.is_silent() && compares_two_numbers(), "partial-overlap-missed");
    Attempt({"****", "*42*"}).expect_found({"M**S", "M42S"});
}

TEST_CASE("two numbers can share cells without being neighbours") {
    const bool compares_neighbours = Attempt({"****", "*13*"}).gave({"S**M", "S13M"});

    const Attempt attempt({"1*4*", "****"});
    attempt.expect_found({"1*4M", "S*MM"});
    blame_if(attempt.is_silent() && compares_neighbours, "distant-numbers-not-compared");
    Attempt({"**", "4*", "**", "1*"}).expect_found({"MM", "4M", "**", "1S"});
}

TEST_CASE("what two numbers prove leads on to more") {
    Attempt({"****", "11*1"}).expect_found({"**SM", "11S1"});
    Attempt({"******", "*11*11"}).expect_found({"S**S**", "S11S11"});
}

TEST_CASE("two numbers at a time: every small board, and many large ones") {
    for_each_puzzle([](const Board& shown) {
        const Layouts layouts(shown);
        const std::vector<Proof> proofs = layouts.proofs(Reach::two_numbers);
        const auto needs_two = [](const Proof& proof) { return proof.numbers.size() == 2; };
        if (std::any_of(proofs.begin(), proofs.end(), needs_two)) {
            Attempt(shown).expect_found(layouts, proofs);
        }
    });
}
