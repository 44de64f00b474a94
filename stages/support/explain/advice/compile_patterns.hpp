// The two kinds of pattern in compile_rules.json. docs/manual/advice.md describes them.
#pragma once

#include "base/json.hpp"
#include "source/declarations.hpp"

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace sweep::compiling {

using source::among;
using source::Code;
using source::is_word_letter;
using source::Name;
using source::Operand;
using source::Token;
using source::Tokens;

using Slots = std::map<std::string, std::string>;

struct Match {
    Slots slots;
    int first = 0; // the tokens that it covers
    int last = 0;
    int caret = 0; // those to be marked; 0 for none
    int caret_end = 0;
    bool after_caret = false; // what is marked is the gap behind that token
};

// The alternatives of a list, with each @set replaced by its members.
Lines expanded(const Json& list, const Json& sets);

// Whether the whole text fits. `*` is any text, and `{slot}` any text without a quote.
bool fits_words(std::string_view pattern, std::string_view text, Slots& slots);

// Every way in which the pattern fits at a token from `first` to `last`. A slot that is filled
// already must be matched by the same text.
std::vector<Match> find_code(const std::string& pattern, const Code& code, const Json& sets,
                             const Slots& slots, int first, int last);

} // namespace sweep::compiling
