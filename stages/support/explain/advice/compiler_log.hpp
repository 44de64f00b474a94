// Reads what GCC, Clang or MSVC, and their linkers, had to say.
#pragma once

#include "base/text.hpp"

#include <string>
#include <vector>

namespace sweep::compiling {

struct Diagnostic {
    bool is_error = true;
    bool was_error = false; // a warning, since the grader built the program on a further try
    int file = -1;          // which of the student's files; -1 if the log names none
    int line = 0;           // there; for an error in another file, the line that led to it
    int column = 0;         // in bytes, from 1; 0 if it is not known
    std::string text;       // as it is shown
    // As the rules see it. GCC's and Clang's ends with its [-Wflag]. MSVC's is only the code and
    // the quoted parts, which no language pack changes:  C2039 'size' 'Board'
    std::string message;
    Lines notes;
    std::string elsewhere; // that other file's name
};

// In order, each once, up to the first error, which is the last entry.
// `files` are the names of the student's files.
std::vector<Diagnostic> read_log(const std::string& log, const Lines& files);

} // namespace sweep::compiling
