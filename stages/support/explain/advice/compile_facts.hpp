// What the rules can ask about a place in the student's code, beyond its tokens.
#pragma once

#include "explain/advice/compile_feedback.hpp"
#include "explain/advice/compile_patterns.hpp"

#include <string>
#include <vector>

namespace sweep::compiling {

inline const char* yes_if(bool holds) {
    return holds ? "yes" : "";
}

// A name as it is compared: rowCount is row_count.
std::string folded(const std::string& name);

// The student's files, each read with the names that headers declare, and the rules to try on them.
class Program {
public:
    // Only an error can be about a later stage, and reading its headers takes time.
    explicit Program(const Compilation& compilation, bool with_later_stages = true);

    const std::vector<Code>& files() const { return files_; }
    const Json& table() const { return table_; } // compile_rules.json

    // Adds the facts about a token, and about the slots `name` and `thing`. One that does not
    // hold is empty. docs/manual/advice.md lists them.
    void add_facts(int file, int place, Slots& slots) const;

private:
    std::string standard_header(const std::string& name) const;
    std::string similar_name(const Code& code, int place, const Slots& slots) const;

    Json table_;
    std::string stage_header_; // nothing for a program of the student's own
    std::vector<Name> later_;  // what the headers of later stages declare
    std::vector<Code> files_;
    Lines file_names_;
};

} // namespace sweep::compiling
