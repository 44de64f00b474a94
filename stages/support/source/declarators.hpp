// Finds the variables that some tokens declare, by their shape alone: a type, and then a name.
#pragma once

#include "source/statements.hpp"

namespace sweep::source {

constexpr std::string_view built_in_types =
    "auto bool char double float int long short signed unsigned void";

// Those of `int row = 1, col` or `auto [row, col] = cell`. None if it is no declaration.
std::vector<Variable> variables_declared(const Tokens& tokens, Range words);

// The next token that is not inside the brackets that open at this one.
int after_brackets(const Tokens& tokens, int token);

// The token after the template's arguments that open here; 0 if this < is a comparison.
int after_angles(const Tokens& tokens, Range range);

// The first of the space-separated `words` in the range, outside any brackets; or the range's end.
int find_outside_brackets(const Tokens& tokens, Range range, std::string_view words);

// The parts between the commas of a list. A comma in a template's <> does not count.
std::vector<Range> list_items(const Tokens& tokens, Range list);

} // namespace sweep::source
