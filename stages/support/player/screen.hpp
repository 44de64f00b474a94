// What a program printed, as a person sees it.
#pragma once

#include "base/text.hpp"

namespace sweep::player {

Lines plain_lines(const std::string& output); // without colour codes

std::string since_last_clear(const std::string& output); // what is still on the screen

// The characters of a line, in UTF-8 or else in a code page of two bytes, such as GBK.
Lines characters_of(const std::string& line, bool in_code_page = false);

// Without the digits and the spacing, which change with every counter.
std::string wording(const std::string& output);

// The wording of as few last lines as tell this output from the others. "" if none do.
std::string prompt_of(const std::string& output, const Lines& others);
bool ends_in_prompt(const std::string& output, const std::string& prompt);

} // namespace sweep::player
