#include "experiments/quick_modules.hpp"

#include <utility>

namespace sweep::experiments {

QuickModule::QuickModule(const Program& program, std::string stage, std::string kind)
    : program_(program), stage_(std::move(stage)), kind_(std::move(kind)) {}

QuickModule QuickModule::of_student(const Program& program, const std::string& stage) {
    return {program, stage, "quick-student"};
}

QuickModule QuickModule::of_solution(const Program& program, const std::string& stage) {
    const bool is_solved = !program.workspace.solution(stage).empty();
    return is_solved ? QuickModule(program, stage, "quick-solution") : of_student(program, stage);
}

void QuickModule::build() const {
    program_.run_check_script({"ACTION=" + kind_, "STAGE=" + stage_});
}

bool QuickModule::load() const {
    return load_stage_module(program_.workspace.module_file(kind_, stage_)).empty();
}

} // namespace sweep::experiments
