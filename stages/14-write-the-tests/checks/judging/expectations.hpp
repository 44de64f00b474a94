// Turns the review of the student's tests into the verdicts of the stage's checks.
#pragma once

#include "judging/review.hpp"

namespace sweep::judging {

inline std::vector<Filling> tally() {
    return {{"caught", static_cast<int>(review().caught.size())},
            {"bugs", static_cast<int>(Bug::all().size())}};
}

// `hint` is the key of a message about the kind of board on which the bug shows.
inline void expect_caught(const Bug& bug, const char* hint) {
    if (review().caught.contains(&bug)) {
        return;
    }
    Scene scene;
    scene.problem = {"tests.tally", tally()};
    session().fail(scene, true);

    // A test with a flaw is the first thing to mend, so nothing else is named before it.
    const auto overlooked = review().overlooked.find(&bug);
    if (review().flaws.empty() && overlooked != review().overlooked.end()) {
        const Test& test = overlooked->second;
        session().blame("test-checks-too-little",
                        {"tests.overlooked", {{"test", title_of(test)}, {"line", test.line}}});
    }
    session().blame("", {hint});
}

inline void expect_every_test_to_count() {
    const std::vector<Flaw>& flaws = review().flaws;
    if (flaws.empty()) {
        return;
    }
    Lines lines;
    for (const Flaw& flaw : flaws) {
        lines.push_back(std::to_string(flaw.test.line));
    }
    Sentence summary{flaws.size() == 1 ? "tests.one-left-out" : "tests.some-left-out", tally()};
    summary.fillings.emplace_back("lines", shortened(join(lines, ", "), 120));
    session().fail(flaws[0].scene, true);
    session().blame(flaws[0].mistake, summary);
}

} // namespace sweep::judging
