// UTF-8 text on a console, where a Chinese character is two columns wide.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sweep {

using Lines = std::vector<std::string>;

constexpr int screen_width = 80;
constexpr int screen_height = 24;

bool contains(std::string_view text, std::string_view part);
std::string trimmed(const std::string& text);
std::string trimmed_right(const std::string& text);
std::string replaced(std::string text, const std::string& old_part, const std::string& new_part);
Lines split(const std::string& text, char separator); // a final separator starts no new part
Lines split_at_blanks(const std::string& text);       // with no empty part
std::string join(const Lines& parts, const std::string& separator);
std::string utf8(char32_t code);

Lines operator+(Lines first, const Lines& second);
bool is_among(const std::string& line, const Lines& lines);
void add_once(Lines& lines, const std::string& line);

// Nothing unless the word is all digits, and fits.
std::optional<std::uint64_t> whole_number(const std::string& word);

// Valid UTF-8 with no control character but '\n', so that it cannot steer a terminal.
std::string printable(const std::string& text);

int display_width(const std::string& text);
std::string padded(const std::string& text, int width);
std::string shortened(const std::string& text, int width);

// Breaks text into indented lines that fit the screen, each ending in '\n'.
std::string wrapped(const std::string& text, int indent = 0);

// Drops blank lines, from the top down, until the screen has room for the text and for what comes
// below it, which is at least the prompt.
std::string fitted_to_screen(std::string text, int lines_below = 1);

// FNV-1a. Pass an earlier result as `hash` to go on from it.
std::uint64_t hash_of(std::string_view text, std::uint64_t hash = 0xCBF29CE484222325U);
std::string hex(std::uint64_t number);

} // namespace sweep
