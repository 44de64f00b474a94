// What a suite tells the referee about each check, besides its failure.
#pragma once

#include "base/scene.hpp"

#include <string>
#include <vector>

namespace sweep {

// See harness/terms.hpp.
struct CheckTerms {
    std::string name;
    std::string criterion; // its TEST_SUITE
    std::string place;     // file:line
    bool is_easy = false;
    bool is_half_cost = false;
    int ceiling = 100;
    Lines relies_on = {};

    bool goes_by(const std::string& title) const { return title == name || title == criterion; }
};

// A function that a check called before it failed or ended.
struct Use {
    std::string function;
    Fault fault; // the first, if any
};
using Uses = std::vector<Use>;

std::string bytes_of(const CheckTerms& terms);
std::string bytes_of(const Uses& uses);
CheckTerms read_terms(std::string_view bytes);
Uses read_uses(std::string_view bytes);

// The suite itself is wrong. The message begins with the file and the line.
struct SuiteMistake {
    std::string message;
};

} // namespace sweep
