// Shows a student the first error, or the warnings, of a build: the place, and what to do there.
#pragma once

#include "base/json.hpp"
#include "base/messages.hpp"

#include <string>
#include <vector>

namespace sweep {

struct SourceFile {
    std::string name; // as the log's paths end
    std::string text;
    std::string path = name; // from the top of the kit, so that an editor can open it
};

struct Compilation {
    std::string kit;
    std::string log;                 // all that the compiler and the linker printed
    std::vector<SourceFile> sources; // the student's own files, headers included; not empty
    bool is_own_program = false;     // it does not use the kit's headers
};

struct Warnings {
    int count = 0;
    std::string text;
};

struct LineWarning {
    int line = 0;
    Sentence advice;
};

// Those in the first of the sources, but for unused parameters.
std::vector<LineWarning> warnings_by_line(const Compilation& compilation);

// A stage's file, and the files of the student's own that it includes.
std::vector<SourceFile> stage_sources(const std::string& kit, const std::string& id,
                                      const std::string& path);

// Also gives the verdict the error's line, if that is in a file of the student's.
std::string show_first_error(const Compilation& compilation, const Messages& messages,
                             Json& verdict);

Warnings show_warnings(const Compilation& compilation, const Messages& messages);

} // namespace sweep
