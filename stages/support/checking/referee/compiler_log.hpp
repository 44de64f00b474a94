// Reads what GCC, Clang or MSVC, and their linkers, had to say.
#pragma once

#include "common/text.hpp"

#include <optional>
#include <string>
#include <vector>

namespace sweep {

struct Diagnostic {
    int line = 0; // in the student's file; 0 if it names none
    std::string message;
};

std::optional<Diagnostic> first_error(const std::string& log, const std::string& source_name);
std::vector<Diagnostic> warnings_in(const std::string& log, const std::string& source_name);

// The message for a function that is used but defined nowhere, however the linker spells it.
inline const std::string undefined_reference = "undefined reference to ";

} // namespace sweep
