// The stages, as found in the kit's folders.
#pragma once

#include "common/json.hpp"
#include "common/text.hpp"

#include <string>
#include <vector>

namespace sweep {

struct Stage {
    std::string id; // "04-mine-counting"
    Json facts;     // its stage.json

    std::string number() const;    // "04"
    std::string file_name() const; // "mine_counting.cpp"
    std::string file() const;      // the student's, from the top of the kit
};

// A stage's checks/ folder, or its own folder if it has the flat layout.
std::string checks_in(const std::string& folder);

// The stages that this copy asks for, in order.
std::vector<Stage> read_stages(const std::string& kit);

// Their folders, and those of the stages that a handout leaves out.
Lines stage_folders(const std::string& kit);

} // namespace sweep
