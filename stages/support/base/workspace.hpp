// The student's copy of the kit and its build folder, found from the running program.
#pragma once

#include "base/course.hpp"
#include "base/json.hpp"

#include <string>

namespace sweep {

struct Workspace {
    std::string build;
    std::string kit;
    Json layout; // what CMake wrote to layout.json

    static Workspace find();
    void read_layout(); // again, after CMake has run

    std::vector<Stage> stages() const; // those that this copy asks for, in order
    Stage stage(const std::string& id) const;
    std::vector<Stage> stages_with_program() const; // and the whole program, if this copy has it

    // SWEEPLAB_LANG, else what `coach language` chose, else the handout's, else the locale's:
    // "en" or "zh".
    std::string language() const;
    std::string language_file() const;

    std::string starter(const Stage& stage) const;
    std::string released(const Stage& stage) const; // where a released solution would lie
    // The reference or a released solution, as of the last build. Empty if there is none.
    const std::string& solution(const std::string& stage) const;

    // The file that is checked as the student's ("" if a handout leaves it out), and what is built
    // from it.
    std::string source(const Stage& stage) const;
    std::string module_file(const std::string& kind, const std::string& stage) const;
    std::string student_module(const std::string& stage) const;
    std::string reference_module(const std::string& stage) const;
    // What a later stage calls: the reference or a released solution, else the student's.
    std::string given_module(const std::string& stage) const;
    std::string verdict_file(const std::string& stage) const;
    std::string compile_log(const std::string& stage) const;
    std::string program_file(const std::string& name) const;
    std::string scratch_folder() const { return build + "/work"; }

    // Commands to type at the top of the kit, as the student's shell wants them.
    std::string check_command(const std::string& number = "") const;
    std::string program_command(const std::string& program) const;
};

// From now on the stage's functions are this module's. Returns the system's complaint, or "".
std::string load_stage_module(const std::string& path);

} // namespace sweep
