// Optimised builds of the stages in which the experiments spend their time. cmake/games.cmake
// lists those stages.
#pragma once

#include "common/program.hpp"

#include <string>

namespace sweep::experiments {

class QuickModule {
public:
    static QuickModule of_student(const Program& program, const std::string& stage);

    // The reference or a released solution, else the student's file.
    static QuickModule of_solution(const Program& program, const std::string& stage);

    void build() const;

    // Takes the ordinary module's place. Returns false, leaving that one, if it did not compile.
    bool load() const;

private:
    QuickModule(const Program& program, std::string stage, std::string kind);

    const Program& program_;
    std::string stage_;
    std::string kind_;
};

} // namespace sweep::experiments
