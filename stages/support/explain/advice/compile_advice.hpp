// Finds the rules of compile_rules.json that fit an error, a warning, or code that has passed.
#pragma once

#include "base/messages.hpp"
#include "explain/advice/compile_facts.hpp"
#include "explain/advice/compiler_log.hpp"

namespace sweep::compiling {

struct Place {
    int file = -1; // -1 if there is none
    int line = 0;
    std::size_t offset = 0; // of the bytes to be marked, in the file's Tokens::source()
    std::size_t length = 0; // 0 for no mark
};

struct Advice {
    Sentence sentence; // it has no key if no rule fits
    Place place;
};

Advice advice_for(const Diagnostic& diagnostic, const Program& program);

// In the order of the rules, and each advice only once.
std::vector<Advice> review_advice(const std::string& log, const Program& program);

} // namespace sweep::compiling
