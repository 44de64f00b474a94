#include "player/drawing.hpp"

#include "player/grid.hpp"
#include "player/ink.hpp"

#include <algorithm>
#include <set>

namespace sweep::player {
namespace {

constexpr std::size_t widest_cell = 6; // with its trim, in characters that are not spacing

// Puts a symbol into each empty box, such as "[ ]" or "|   |", whatever lines it is drawn with.
std::string with_boxes_filled(const std::string& line) {
    const auto is_side = [](const std::string& character, const char* other_side) {
        return is_frame(character) && !contains(other_side, character);
    };
    Lines characters = characters_of(line);
    for (std::size_t left = 0, right = 1; right < characters.size(); ++right) {
        if (characters[right] != " ") {
            if (right > left + 1 && is_side(characters[left], "])") &&
                is_side(characters[right], "[(")) {
                characters[(left + right) / 2] = hidden;
            }
            left = right;
        }
    }
    return join(characters, "");
}

// Of the characters that repeat along a row, the one with the highest value is the cell.
int likeness_to_a_cell(const std::string& character) {
    const Lines usual{"*", "#", "?", "@", "\xE2\x96\xA0", "\xE2\x96\xA1", "\xA1\xF6", "\xA1\xF5"};
    const std::string rare = ".-+=~_/\\!,;'\"<>{}"; // less and less likely
    if (contains(rare, character)) {
        return -1 - static_cast<int>(rare.find(character));
    }
    return is_among(character, usual) ? 1 : 0;
}

// What repeats along a row together with its cells, as in "_*_ _*_", "<#><#>" or "*,*,*".
Lines trim_of_cells(const std::string& line) {
    const std::vector<Ink> ink = spread_out(line.size() > longest_row ? "" : line).ink;
    for (std::size_t first = 0; first <= longest_label; ++first) {
        for (std::size_t step = 2; step <= widest_cell; ++step) {
            std::size_t end = first + step;
            while (end < ink.size() && ink[end].character == ink[end - step].character) {
                ++end;
            }
            if (end < first + shortest_side * step || end + longest_label < ink.size()) {
                continue;
            }
            Lines trim = characters_in(ink, first, first + step);
            const std::string cell =
                *std::max_element(trim.begin(), trim.end(), [](const auto& one, const auto& other) {
                    return likeness_to_a_cell(one) < likeness_to_a_cell(other);
                });
            return std::erase(trim, cell) == 1 ? trim : Lines{};
        }
    }
    return {};
}

Lines words_between_spacing(const std::string& line) {
    Lines characters = characters_of(line.size() > longest_row ? "" : line);
    std::replace_if(characters.begin(), characters.end(), is_spacing, " ");
    Lines words = split(join(characters, ""), ' ');
    std::erase(words, "");
    return words;
}

// The word that a row repeats, if it is one character several times. Dividing lines have none.
std::string wide_symbol_in(const std::string& line) {
    const Lines words = words_between_spacing(line);
    if (words.size() < shortest_side) {
        return "";
    }
    const std::string& word = words[words.size() / 2];
    const bool is_wide = word.size() > 1 && word.size() <= widest_cell &&
                         word == std::string(word.size(), word[0]) &&
                         !contains("-=_", word.substr(0, 1));
    return is_wide && std::count(words.begin(), words.end(), word) >= shortest_side ? word : "";
}

// A row that holds only its number has as many cells as the header above it numbers.
Drawing::Blanks blanks_below(const std::string& header, const std::string& row) {
    const Lines numbers = words_between_spacing(header);
    const Lines label = words_between_spacing(row);
    if (numbers.size() < shortest_side || (label != Lines{"1"} && label != Lines{"0"})) {
        return {};
    }
    const std::size_t cells = whole_number(numbers.back()).value_or(0) + (label[0] == "0" ? 1 : 0);
    const std::size_t room = row.size() - trimmed_right(row).size();
    return cells >= shortest_side && room >= cells
               ? Drawing::Blanks{row.size(), cells, room / cells}
               : Drawing::Blanks{};
}

std::string with_blanks_filled(std::string line, const Drawing::Blanks& blanks) {
    for (std::size_t left = blanks.cells; left > 0 && line.size() == blanks.line_length; --left) {
        const std::size_t at = line.size() - left * blanks.width;
        if (line.substr(at, blanks.width) == std::string(blanks.width, ' ')) {
            line[at] = hidden;
        }
    }
    return line;
}

} // namespace

Lines Drawing::made_plain(Lines lines) const {
    const auto is_trim = [&](const std::string& character) { return is_among(character, trim); };
    for (std::string& line : lines) {
        if (has_empty_boxes) {
            line = with_boxes_filled(line);
        } else if (blanks.cells > 0) {
            line = with_blanks_filled(line, blanks);
        } else if (!wide_symbol.empty()) {
            std::string narrow(wide_symbol.size(), ' ');
            narrow[narrow.size() / 2] = hidden;
            line = replaced(line, wide_symbol, narrow);
        } else if (!trim.empty()) {
            Lines characters = characters_of(line);
            std::replace_if(characters.begin(), characters.end(), is_trim, " ");
            line = join(characters, "");
        }
    }
    return lines;
}

std::vector<Drawing> drawings_in(const Lines& lines) {
    constexpr std::size_t farthest_header = 2; // above the first row
    std::vector<Drawing> drawings{{}, {.has_empty_boxes = true}};
    std::set<std::string> symbols{""};
    std::set<Lines> trims{Lines{}};
    for (std::size_t at = 0; at < lines.size(); ++at) {
        for (std::size_t up = 1; up <= std::min(at, farthest_header); ++up) {
            if (const auto blanks = blanks_below(lines[at - up], lines[at]); blanks.cells > 0) {
                drawings.push_back({.blanks = blanks});
            }
        }
        if (const std::string symbol = wide_symbol_in(lines[at]); symbols.insert(symbol).second) {
            drawings.insert(drawings.begin(), {.wide_symbol = symbol}); // or ## would be two cells
        }
        if (const Lines trim = trim_of_cells(lines[at]); trims.insert(trim).second) {
            drawings.push_back({.trim = trim});
        }
    }
    return drawings;
}

} // namespace sweep::player
