#include "base/text.hpp"

#include <algorithm>
#include <charconv>
#include <cstdio>

namespace sweep {
namespace {

// Bytes that are not UTF-8 become '?'.
std::u32string characters(const std::string& text) {
    constexpr char32_t smallest_of_length[] = {0, 0, 0x80, 0x800, 0x10000};
    std::u32string result;
    for (std::size_t at = 0; at < text.size();) {
        const auto lead = static_cast<unsigned char>(text[at]);
        const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : lead >= 0xC0 ? 2 : 1;
        char32_t code = length == 1 ? lead : lead & (0xFFU >> (length + 1));
        bool valid = (lead < 0x80 || length > 1) && lead < 0xF8 && at + length <= text.size();
        for (std::size_t index = 1; valid && index < length; ++index) {
            const auto byte = static_cast<unsigned char>(text[at + index]);
            valid = (byte & 0xC0U) == 0x80;
            code = code << 6U | (byte & 0x3FU);
        }
        valid = valid && code >= smallest_of_length[length] && code <= 0x10FFFF &&
                (code < 0xD800 || code > 0xDFFF);
        result += valid ? code : U'?';
        at += valid ? length : 1;
    }
    return result;
}

// A Chinese console draws curly quotes and the ellipsis wide, too.
bool is_wide(char32_t code) {
    return (code >= 0x2E80 && code <= 0xD7A3) || (code >= 0xFF01 && code <= 0xFF60) ||
           code >= 0x1F300 || code == 0x201C || code == 0x201D || code == 0x2026;
}

// Chinese punctuation that must not begin a line.
bool closes_a_phrase(char32_t code) {
    const std::u32string marks = U"\u3001\u3002\uFF0C\uFF1A\uFF1B\uFF01\uFF1F\uFF09\u201D";
    return marks.find(code) != std::u32string::npos;
}

// The pieces between which a line may break: English words and Chinese characters.
Lines pieces_of(const std::string& line) {
    Lines pieces{""};
    char32_t previous = U'.';
    for (const char32_t code : characters(line)) {
        const bool may_break = previous == U' ' || is_wide(previous) || is_wide(code);
        const bool just_opened = previous == U'\uFF08' || previous == U'\u201C';
        if (may_break && code != U' ' && !closes_a_phrase(code) && !just_opened) {
            pieces.emplace_back();
        }
        pieces.back() += utf8(code);
        previous = code;
    }
    return pieces;
}

} // namespace

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

std::string trimmed_right(const std::string& text) {
    return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
}

std::string trimmed(const std::string& text) {
    return trimmed_right(text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size())));
}

std::string replaced(std::string text, const std::string& old_part, const std::string& new_part) {
    for (std::size_t at = text.find(old_part); at != std::string::npos;
         at = text.find(old_part, at + new_part.size())) {
        text.replace(at, old_part.size(), new_part);
    }
    return text;
}

Lines split(const std::string& text, char separator) {
    Lines parts;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        parts.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return parts;
}

Lines split_at_blanks(const std::string& text) {
    Lines parts = split(text, ' ');
    std::erase(parts, "");
    return parts;
}

std::string join(const Lines& parts, const std::string& separator) {
    std::string result;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        result += (index == 0 ? "" : separator) + parts[index];
    }
    return result;
}

std::string utf8(char32_t code) {
    if (code < 0x80) {
        return {static_cast<char>(code)};
    }
    const unsigned followers = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    std::string bytes{static_cast<char>(0xFF80U >> followers | code >> (6 * followers))};
    for (unsigned left = followers; left > 0; --left) {
        bytes += static_cast<char>(0x80U | (code >> (6 * (left - 1)) & 0x3FU));
    }
    return bytes;
}

std::optional<std::uint64_t> whole_number(const std::string& word) {
    std::uint64_t number = 0;
    const char* end = word.data() + word.size();
    const auto result = std::from_chars(word.data(), end, number);
    return result.ec == std::errc() && result.ptr == end ? std::optional(number) : std::nullopt;
}

std::string printable(const std::string& text) {
    std::string result;
    for (const char32_t code : characters(text)) {
        const bool control = (code < 0x20 && code != U'\n') || (code >= 0x7F && code < 0xA0);
        if (code == U'\t') {
            result += ' ';
        } else if (code != U'\r') {
            result += utf8(control ? U'?' : code);
        }
    }
    return result;
}

int display_width(const std::string& text) {
    int width = 0;
    for (const char32_t code : characters(text)) {
        width += is_wide(code) ? 2 : 1;
    }
    return width;
}

std::string padded(const std::string& text, int width) {
    return text + std::string(std::max(0, width - display_width(text)), ' ');
}

std::string shortened(const std::string& text, int width) {
    if (display_width(text) <= width) {
        return text;
    }
    std::string result;
    int room = width - 3;
    for (const char32_t code : characters(text)) {
        room -= is_wide(code) ? 2 : 1;
        if (room < 0) {
            break;
        }
        result += utf8(code);
    }
    return result + "...";
}

std::string wrapped(const std::string& text, int indent) {
    const std::string margin(indent, ' ');
    std::string result;
    for (const std::string& paragraph : split(text, '\n')) {
        std::string line = margin;
        for (const std::string& piece : pieces_of(paragraph)) {
            if (line != margin && display_width(trimmed_right(line + piece)) >= screen_width) {
                result += trimmed_right(line) + '\n';
                line = margin;
            }
            line += piece;
        }
        result += trimmed_right(line) + '\n';
    }
    return result;
}

Lines operator+(Lines first, const Lines& second) {
    for (const std::string& line : second) {
        first.push_back(line);
    }
    return first;
}

bool is_among(const std::string& line, const Lines& lines) {
    return std::find(lines.begin(), lines.end(), line) != lines.end();
}

void add_once(Lines& lines, const std::string& line) {
    if (!is_among(line, lines)) {
        lines.push_back(line);
    }
}

std::string fitted_to_screen(std::string text, int lines_below) {
    const int room = screen_height - lines_below;
    while (std::count(text.begin(), text.end(), '\n') > room && contains(text, "\n\n")) {
        text.erase(text.find("\n\n"), 1);
    }
    return text;
}

std::uint64_t hash_of(std::string_view text, std::uint64_t hash) {
    for (const char letter : text) {
        hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001B3U;
    }
    return hash;
}

std::string hex(std::uint64_t number) {
    char digits[17];
    std::snprintf(digits, sizeof digits, "%llx", static_cast<unsigned long long>(number));
    return digits;
}

} // namespace sweep
