// Optimised builds of the stages in which the experiments spend their time. quick_stages.txt lists
// those stages, for cmake/games.cmake too.
#pragma once

#include "game/loaded_stages.hpp"

namespace sweep::experiments {

struct QuickModule {
    const Program& program;
    std::string stage;
    bool of_solution; // or of the student's file

    void build() const;

    // Takes the ordinary module's place. Returns false, leaving that one, if it did not compile.
    bool load() const;
};

// For each loaded stage in the list but the solver: the solution's, else the student's.
std::vector<QuickModule> quick_openers(const Program& program, const game::LoadedStages& loaded);

} // namespace sweep::experiments
