// Loads the stages' modules, and knows which of them can be used.
#pragma once

#include "base/program.hpp"

#include <string>
#include <vector>

namespace sweep::game {

// The stages that the game calls.
namespace stages {
constexpr const char* board = "01-padded-board";
constexpr const char* display = "02-board-display";
constexpr const char* placement = "03-mine-placement";
constexpr const char* counting = "04-mine-counting";
constexpr const char* validation = "05-move-validation";
constexpr const char* turns = "06-win-and-loss";
constexpr const char* loop = "07-game-loop";
constexpr const char* recursion = "08-recursive-expansion";
constexpr const char* flags = "09-flags";
constexpr const char* levels = "10-levels-and-timer";
constexpr const char* first_move = "11-safe-first-move";
constexpr const char* shuffle = "12-shuffle-placement";
constexpr const char* stack = "13-stack-expansion";
constexpr const char* tests = "14-write-the-tests";
constexpr const char* solver = "15-solver";
} // namespace stages

enum class Source {
    student,   // a released solution stands in for a stage that has not passed
    solutions, // the student's file stands in where this copy has no solution
};

class LoadedStages {
public:
    // Builds first, if a file has changed.
    static LoadedStages load(Program& program, Source source);

    bool has(const std::string& stage) const { return is_among(stage, usable_); }
    // Or has what does its job: stage 12 places mines as well as stage 03 does.
    bool can_do(const std::string& stage) const {
        return has(stage) || (stage == stages::placement && has(stages::shuffle));
    }

    bool needs_work(const std::string& stage) const { return is_among(stage, unfinished_); }

    // What was left out or stood in for, and why.
    const std::vector<Sentence>& remarks() const { return remarks_; }

private:
    void load_students(const Workspace& workspace, const Stage& stage);
    bool load_module(const std::string& path, const std::string& stage);

    Lines usable_;
    Lines unfinished_;
    std::vector<Sentence> remarks_;
};

} // namespace sweep::game
