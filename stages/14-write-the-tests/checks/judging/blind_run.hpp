// The grader's proof that the student's tests did notice the bugs that they are said to catch.
//
// The tests run in a child process, and their calls of chord are answered by the parent, which
// tosses a coin between a bug and a right version. All that the child learns of the coin is what
// chord does, and it cannot write the parent's exit status.
#pragma once

#include "judging/review.hpp"

#ifndef _WIN32
#include "base/platform/pipes.hpp"
#include "base/workspace.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <map>
#include <random>
#include <stdexcept>

#include <unistd.h>

namespace sweep::judging {

constexpr int status_of_proof = 64; // the grader knows this number too
constexpr int every_test = 0;       // in place of a test's number

// From the child: a call of chord, or at last whether the test failed.
struct FromTests {
    std::optional<ChordCall> call;
    std::vector<int> opened; // what the opener has returned in this call
    bool failed = false;

    void transfer(Transfer& transfer) {
        transfer(call);
        transfer(opened);
        transfer(failed);
    }
};

struct Channel {
    std::FILE* in;
    std::FILE* out;

    template <typename Message>
    void send(Message message) const {
        std::string bytes;
        Transfer writing(bytes);
        writing(message);
        const std::size_t size = bytes.size();
        std::fwrite(&size, sizeof size, 1, out);
        std::fwrite(bytes.data(), 1, size, out);
        std::fflush(out);
    }

    // Ends this process if the other one has gone.
    template <typename Message>
    Message receive() const {
        constexpr std::size_t longest = 16'000'000;
        std::size_t size = 0;
        if (std::fread(&size, sizeof size, 1, in) != 1 || size > longest) {
            std::_Exit(1);
        }
        std::string bytes(size, '\0');
        bytes.resize(std::fread(bytes.data(), 1, size, in));
        Message message{};
        Transfer reading{std::string_view(bytes)};
        reading(message);
        return message;
    }
};

// Every version chooses its cells before it opens any. So the child asks for those, calls the
// test's opener on them, and asks again for the result.
struct ParentsChording : Chording {
    explicit ParentsChording(Channel channel) : parent(channel) {}

    int play(const Board& mines, Board& shown, Position cell, Opener open) const override {
        FromTests request{ChordCall{mines, shown, cell}, {}};
        const Behaviour chosen = ask(request);
        for (const Position target : chosen.cells) {
            request.opened.push_back(open(mines, shown, target.row, target.col));
        }
        return chosen.cells.empty() ? chosen.result : ask(request).result;
    }

    Behaviour ask(const FromTests& request) const {
        parent.send(request);
        if (auto behaviour = parent.receive<std::optional<Behaviour>>()) {
            return *behaviour;
        }
        throw std::out_of_range("chord did not return");
    }

    Channel parent;
};

[[noreturn]] inline void run_tests_for(Channel parent, const std::string& module, bool has_flaw) {
    session().transcript().stop_writing();
    load_stage_module(module);
    const std::vector<Test> tests = runner().list();
    std::map<int, Failures> excused;
    while (true) {
        const int number = parent.receive<int>();
        bool failed = false;
        for (const Test& test : tests) {
            if (number != every_test && number != test.number) {
                continue;
            }
            if (has_flaw && !excused.contains(number)) {
                const auto flaw = try_right_versions(test, attempt(test, *right_versions()[0]));
                excused[number] = flaw ? flaw->excused : Failures{};
            }
            failed = attempt(test, ParentsChording(parent)).fails_beyond(excused[number]) || failed;
        }
        parent.send(FromTests{std::nullopt, {}, failed});
    }
}

inline bool fails_on(const Chording& version, int test, Channel child) {
    child.send(test);
    while (true) {
        const auto request = child.receive<FromTests>();
        if (!request.call) {
            return request.failed;
        }
        std::optional<Behaviour> answer;
        fault_thrown_by([&] { answer = behaviour(version, *request.call, request.opened); });
        child.send(answer);
    }
}

// How well a test has told one bug from the right versions so far. A guess reaches the winning
// lead about once in 400 times. A test that draws its boards may miss now and then.
struct Tally {
    const Bug* bug;
    int lead = 0;
    int tosses = 0;

    void count(bool was_right) {
        lead += was_right ? 1 : -cost_of_an_error;
        ++tosses;
    }
    bool is_won() const { return lead >= winning_lead; }
    bool is_lost() const { return !is_won() && tosses >= most_tosses; }

    static constexpr int winning_lead = 10;
    static constexpr int cost_of_an_error = 3;
    static constexpr int most_tosses = 60;
};

// A right version is as likely as each bug, so one run on it counts for them all.
inline bool tells_apart(int test, std::vector<Tally> undecided, bool has_flaw, Channel child) {
    std::random_device dice; // the child knows the seed
    while (!undecided.empty()) {
        const std::size_t chosen = dice() % (undecided.size() + 1);
        if (chosen < undecided.size()) {
            undecided[chosen].count(fails_on(*undecided[chosen].bug, test, child));
        } else {
            const Chording& right = *right_versions()[dice() % right_versions().size()];
            const bool failed = fails_on(right, test, child);
            if (failed && !has_flaw) {
                return false;
            }
            for (Tally& tally : undecided) {
                tally.count(!failed);
            }
        }
        if (std::any_of(undecided.begin(), undecided.end(), std::mem_fn(&Tally::is_lost))) {
            return false;
        }
        std::erase_if(undecided, std::mem_fn(&Tally::is_won));
    }
    return true;
}

// `caught` gives the number of the test that is said to catch each bug.
[[noreturn]] inline void run_blind(const std::string& module,
                                   const std::map<const Bug*, int>& caught, bool has_flaw) {
    platform::keep_children_out();
    int down[2];
    int up[2];
    if (pipe(down) != 0 || pipe(up) != 0) {
        std::_Exit(1);
    }
    if (fork() == 0) {
        close(down[1]);
        run_tests_for({fdopen(down[0], "r"), fdopen(up[1], "w")}, module, has_flaw);
    }
    close(up[1]);
    const Channel child{fdopen(up[0], "r"), fdopen(down[1], "w")};
    bool proved = true;
    for (const Chording* right : right_versions()) {
        proved = proved && (has_flaw || !fails_on(*right, every_test, child));
    }
    std::map<int, std::vector<Tally>> by_test;
    for (const auto& [bug, test] : caught) {
        by_test[test].push_back({bug});
    }
    for (const auto& [test, tallies] : by_test) {
        proved = proved && tells_apart(test, tallies, has_flaw, child);
    }
    std::_Exit(proved ? status_of_proof : 1);
}

} // namespace sweep::judging
#endif
