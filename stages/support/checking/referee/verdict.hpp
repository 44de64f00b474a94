// Turns a compiler's log or a suite's run into the verdict that the coach and the grader read.
#pragma once

#include "common/course.hpp"
#include "common/json.hpp"
#include "common/messages.hpp"
#include "referee/supervisor.hpp"

#include <string>

namespace sweep {

struct Subject {
    std::string kit;
    Stage stage;
    std::string source_path;
    std::string source; // the text of the student's file
    std::string compiler_log;
    Lines unfinished; // earlier stages that are the student's own and have not passed
    const Messages& messages;
    bool shows_marks; // the grader shows them itself, by the course's weights
    const Options& options;
    std::string coach; // the command that starts it, or "" where the student has none at hand
};

Json not_started_verdict(const Subject& subject);
Json compile_error_verdict(const Subject& subject, const std::string& log);
Json unusable_header_verdict(const Subject& subject, const Sentence& why);
Json run_verdict(const Subject& subject, const Run& run);

} // namespace sweep
