// How far the student has come, from the verdicts that ctest left in the build folder.
#pragma once

#include "base/program.hpp"
#include "checking/stage_state.hpp"

#include <string>
#include <vector>

namespace sweep::coach {

using checking::StageState;

struct Progress {
    const Workspace& workspace;
    const Messages& messages;
    std::vector<StageState> states;

    static Progress read(const Program& program);

    // A stage whose solution has been released comes last, so that a student can catch up.
    bool can_wait(const StageState& state) const;
    // A whole program is left out of the tally until it is begun.
    bool counts(const StageState& state) const;
    const StageState* first_unfinished() const;
    // The stage that was saved last of those not checked since, else the first unfinished one.
    const StageState* being_worked_on() const;
    bool is_new_student() const;
};

std::string progress_bar(const Progress& progress);
std::string heading(const Progress& progress); // the bar, after a welcome for a new student
std::string stage_line(const Progress& progress, const StageState& state, bool is_current);

// The first unfinished stage, or congratulations.
std::string what_comes_next(const Progress& progress);

// Why a stage has not passed, the file to edit and the commands to run.
std::string feedback_and_next_steps(const Progress& progress, const StageState& state,
                                    bool with_rerun = true);

// The screen after a check: the progress, and the first unfinished stage of those that were run.
std::string summary(const Progress& progress, const Lines& stages_run, bool with_rerun = true);

} // namespace sweep::coach
