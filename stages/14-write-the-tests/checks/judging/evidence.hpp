// What stands behind the claim that a test caught a bug, in a form that can be checked without
// the test: a call of chord on which the bug shows.
#pragma once

#include "harness/harness.hpp"
#include "judging/versions.hpp"

#include <vector>

namespace sweep::judging {

struct ChordCall {
    Board mines{0, 0, safe_cell};
    Board shown{0, 0, hidden_cell};
    Position cell{0, 0};

    void transfer(Transfer& transfer) {
        transfer(mines);
        transfer(shown);
        transfer(cell);
    }
};

// All that a test could see of the call, through an opener that always gives `reply`: where the
// opener was called, and then the result.
inline std::vector<int> behaviour(const Chording& version, ChordCall call, int reply) {
    static std::vector<int> seen; // an Opener is a plain function, so it can capture nothing
    static int opened = 0;
    seen.clear();
    opened = reply;
    const Opener open = [](const Board& /*mines*/, Board& /*shown*/, int row, int col) {
        seen.insert(seen.end(), {row, col});
        return opened;
    };
    const int result = version.play(call.mines, call.shown, call.cell, open);
    seen.push_back(result);
    return seen;
}

inline bool shows_bug(const ChordCall& call, const Chording& bug) {
    if (call.mines.height() != call.shown.height() || call.mines.width() != call.shown.width()) {
        return false;
    }
    // A test may bring any opener: one that refuses, opens one cell, or spreads.
    const auto differs = [&](int reply) {
        return behaviour(bug, call, reply) != behaviour(*right_versions().front(), call, reply);
    };
    return differs(1) || differs(0) || differs(1000);
}

} // namespace sweep::judging
