// The suite's doctest cases, listed and run one at a time.
#pragma once

#include <string>
#include <vector>

namespace sweep {

struct Check {
    std::string name;
    std::string mark; // "easy", "sweep" or ""
    std::string file;
    int number = 0; // doctest's own, from 1
};

// Those shared with another stage come first, then those of suite.cpp, each in file order.
std::vector<Check> list_checks();

// Its failure, if any, goes to the session. A plain CHECK counts as well as a Trial.
void run_check(const Check& check);

} // namespace sweep
