#include "player/screen.hpp"

#include <algorithm>

namespace sweep::player {
namespace {

// Where the escape sequence that starts here has its last character.
std::size_t end_of_escape(const std::string& text, std::size_t at) {
    if (text.compare(at, 2, "\x1b]") == 0) { // a window's title
        return std::min(text.find_first_of("\a\\\n", at), text.size());
    }
    if (text.compare(at, 2, "\x1b[") != 0) {
        return at + 1;
    }
    for (at += 2; at < text.size() && text[at] >= ' ' && text[at] < '@'; ++at) {
    }
    return at;
}

// The length of the UTF-8 character that starts here, or 0 if none does.
std::size_t utf8_length(const std::string& text, std::size_t at) {
    const auto lead = static_cast<unsigned char>(text[at]);
    const std::size_t length = lead < 0x80   ? 1
                               : lead < 0xC2 ? 0
                               : lead < 0xE0 ? 2
                               : lead < 0xF0 ? 3
                                             : 4;
    for (std::size_t next = at + 1; next < at + length; ++next) {
        if (next == text.size() || (text[next] & 0xC0) != 0x80) {
            return 0;
        }
    }
    return length;
}

Lines two_byte_characters(const std::string& line) {
    Lines characters;
    for (std::size_t at = 0; at < line.size(); at += characters.back().size()) {
        const bool is_pair = static_cast<unsigned char>(line[at]) > 0x80 &&
                             static_cast<unsigned char>(line[at + 1]) >= 0x40;
        characters.push_back(line.substr(at, is_pair ? 2 : 1));
    }
    return characters;
}

} // namespace

Lines plain_lines(const std::string& output) {
    if (!contains(output, "\x1b") && !contains(output, "\r")) {
        return split(output, '\n');
    }
    std::string plain;
    for (std::size_t at = 0; at < output.size(); ++at) {
        if (output[at] == '\x1b') {
            at = end_of_escape(output, at);
        } else if (output[at] != '\r') {
            plain += output[at];
        }
    }
    return split(plain, '\n');
}

std::string since_last_clear(const std::string& output) {
    std::size_t start = 0;
    for (const char* code : {"\033[2J", "\033[H\033[J", "\033[1;1H\033[J", "\033c"}) {
        const std::size_t found = output.rfind(code);
        start = found == std::string::npos ? start : std::max(start, found);
    }
    return output.substr(start);
}

Lines characters_of(const std::string& line, bool in_code_page) {
    Lines characters;
    for (std::size_t at = 0; at < line.size(); at += characters.back().size()) {
        const std::size_t length = utf8_length(line, at);
        if (length == 0 || (in_code_page && length == 2)) {
            return two_byte_characters(line);
        }
        characters.push_back(line.substr(at, length));
    }
    return characters;
}

std::string wording(const std::string& output) {
    std::string words = join(plain_lines(output), "");
    std::erase_if(words, [](char letter) {
        return letter == ' ' || letter == '\t' || (letter >= '0' && letter <= '9');
    });
    return words;
}

std::string prompt_of(const std::string& output, const Lines& others) {
    const Lines lines = plain_lines(output);
    std::string prompt;
    for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
        prompt.insert(0, wording(*line));
        const auto ends_so = [&](const std::string& other) {
            return ends_in_prompt(other, prompt);
        };
        if (!prompt.empty() && std::none_of(others.begin(), others.end(), ends_so)) {
            return prompt;
        }
    }
    return "";
}

bool ends_in_prompt(const std::string& output, const std::string& prompt) {
    const Lines lines = plain_lines(output);
    std::string ending;
    for (auto line = lines.rbegin(); line != lines.rend() && ending.size() < prompt.size();
         ++line) {
        ending.insert(0, wording(*line));
    }
    return !prompt.empty() && ending.ends_with(prompt);
}

} // namespace sweep::player
