// The characters of a line that may be part of a board, and where each one stands.
#pragma once

#include "player/screen.hpp"

#include <optional>

namespace sweep::player {

constexpr std::size_t longest_label = 5;  // as in "Row 10"
constexpr std::size_t longest_row = 1000; // in bytes
constexpr int shortest_side = 3;

bool is_frame(const std::string& character);
bool is_spacing(const std::string& character);             // a frame is, too
std::optional<int> digit_of(const std::string& character); // plain, full-width or in a circle

// A character that is not spacing.
struct Ink {
    std::string character;
    int column;
};

struct Spread {
    std::vector<Ink> ink;
    int width = 0;
};

// Consoles differ in how `wide` they draw a character beyond ASCII.
Spread spread_out(const std::string& line, int wide = 1);

Lines characters_in(const std::vector<Ink>& ink, std::size_t from, std::size_t to);

} // namespace sweep::player
