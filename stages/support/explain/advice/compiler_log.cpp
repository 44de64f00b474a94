#include "explain/advice/compiler_log.hpp"

#include "base/platform/platform.hpp"
#include "source/tokens.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <utility>

namespace sweep::compiling {
namespace {

using source::among;
using source::is_word_letter;

constexpr std::size_t longest_message = 400;
constexpr std::size_t most_notes = 40;
constexpr std::size_t most_diagnostics = 1000;
constexpr std::string_view former_error = "error: "; // the grader puts "warning: " before it

std::optional<std::string> text_after(const std::string& line, const std::string& marker) {
    const std::size_t found = line.find(marker);
    return found == std::string::npos ? std::nullopt
                                      : std::optional(line.substr(found + marker.size()));
}

// GCC and Clang write "file:12:5:", MSVC "file(12,5):". Returns whether it is one of `files`.
bool read_place(const std::string& text, const Lines& files, Diagnostic& diagnostic) {
    const std::string path = '/' + replaced(replaced(text, "\\", "/"), " ", "/");
    for (std::size_t index = 0; index < files.size(); ++index) {
        for (const char* separator : {":", "("}) {
            const auto numbers =
                text_after(path, '/' + replaced(files[index], " ", "/") + separator);
            char* rest = nullptr;
            const long line = numbers ? std::strtol(numbers->c_str(), &rest, 10) : 0;
            if (line > 0) {
                diagnostic.file = static_cast<int>(index);
                diagnostic.line = static_cast<int>(line);
                diagnostic.column = *rest == ':' || *rest == ',' ? std::atoi(rest + 1) : 0;
                return true;
            }
        }
    }
    return false;
}

std::string with_plain_quotes(std::string text) {
    for (const char32_t quote : {U'\u2018', U'\u2019', U'\u201C', U'\u201D', U'\u201E'}) {
        text = replaced(text, utf8(quote), "'");
    }
    return text;
}

// A library's spelling of its own types would hide what the student wrote.
std::string simplified(std::string message) {
    for (const char* inner : {"__cxx11::", "__1::", "[abi:cxx11]", "__cdecl ", "sweep::"}) {
        message = replaced(message, inner, "");
    }
    message = replaced(message, "TracedInt", "int"); // which is all that a student need know of it
    message = replaced(message, "> >", ">>");
    for (const char* comma : {", ", ",", ",class ", ",struct "}) {
        message = replaced(message, comma + std::string("std::allocator<char>"), "");
        message = replaced(message, comma + std::string("std::char_traits<char>"), "");
    }
    for (const std::string type : {"string", "istream", "ostream", "istringstream"}) {
        message = replaced(message, "basic_" + type + "<char>", type);
    }
    return trimmed(message);
}

// An apostrophe inside a word, as French has them, opens no quotation.
Lines quoted_parts(const std::string& text) {
    Lines parts;
    for (std::size_t at = 1; at < text.size(); ++at) {
        if ((text[at] == '\'' || text[at] == '"') && !is_word_letter(text[at - 1])) {
            const std::size_t end = std::min(text.find(text[at], at + 2), text.size());
            parts.push_back(text.substr(at + 1, end - at - 1));
            at = end;
        }
    }
    return parts;
}

// Microsoft's linker quotes a C++ name, but in English and Chinese not a C name such as main.
std::string microsoft_symbol(const std::string& words) {
    const std::string rest = ' ' + replaced(words, "unresolved external symbol ", "");
    const auto first = std::find_if(rest.begin(), rest.end(), [](char letter) {
        return is_word_letter(letter) || letter == '"' || letter == '\'';
    });
    const std::string word(first, std::find_if_not(first, rest.end(), is_word_letter));
    const Lines parts = quoted_parts(rest);
    const bool is_name = !word.empty() && (rest != ' ' + words || (words[0] & 0x80) != 0);
    return is_name || parts.empty() ? word : parts[0];
}

// Every linker's two complaints, in the words of GNU's.
std::optional<std::string> linker_message(const std::string& line) {
    const std::pair<std::string, Lines> complaints[] = {
        {"undefined reference to",
         {"undefined reference to `", "undefined symbol: ", "hidden symbol `",
          "undefined hidden symbol: ", "LNK2019: ", "LNK2001: "}},
        {"multiple definition of",
         {"multiple definition of `", "duplicate symbol: ", "duplicate symbol '", "LNK2005: "}},
    };
    for (const auto& [complaint, markers] : complaints) {
        for (const std::string& marker : markers) {
            if (const auto rest = text_after(line, marker)) {
                const std::string symbol = marker.starts_with("LNK")
                                               ? microsoft_symbol(*rest)
                                               : rest->substr(0, rest->find('\''));
                return complaint + " '" + simplified(symbol) + "'";
            }
        }
    }
    if (contains(line, "\", referenced from:")) { // Apple's
        return complaints[0].first + " '" + simplified(split(line, '"')[1]) + "'";
    }
    return contains(line, "relocation truncated") ? std::optional("relocation truncated to fit")
                                                  : std::nullopt;
}

// Compilers quote the source as "  12 | ...", and the student's words are no diagnostic.
bool quotes_source(const std::string& line) {
    const std::size_t first = line.find_first_not_of(" 0123456789");
    return first != std::string::npos && line[first] == '|';
}

struct LogLine {
    std::string place;
    std::string kind; // "error", "warning", "note" or nothing
    std::string words;
};

LogLine parts_of(const std::string& line) {
    for (const std::string& bullet : {utf8(0x2022) + ' ', std::string("* ")}) { // GCC 16's notes
        if (line.starts_with(' ') && trimmed(line).starts_with(bullet)) {
            return {"", "note", simplified(trimmed(line).substr(bullet.size()))};
        }
    }
    // With these, GCC only goes on with a warning that it has given.
    if (contains(line, ": warning:   ") || contains(line, ": warning: incompatible implicit")) {
        return {"", "note", ""};
    }
    LogLine parts{line, "", ""};
    for (const std::string kind : {"error", "fatal error", "warning", "note"}) {
        for (const std::string after : {": ", " C", " LNK"}) {
            const std::size_t found = line.find(std::string(": ").append(kind).append(after));
            if (found < parts.place.size()) {
                const std::size_t words = found + kind.size() + 3;
                parts = {line.substr(0, found), replaced(kind, "fatal ", ""),
                         simplified(line.substr(words))};
            }
        }
    }
    return parts;
}

// An unknown name may be reported only after an error that it causes: by Clang, one later in the
// line, and by GCC, one on the void function whose parameter it is.
bool is_the_cause(const LogLine& parts, const Lines& files, const Diagnostic& error) {
    Diagnostic other;
    if (!read_place(parts.place, files, other) || other.file != error.file ||
        other.line != error.line) {
        return false;
    }
    const bool is_unknown =
        parts.words.starts_with("use of undeclared") || parts.words.starts_with("no member named");
    return is_unknown ? other.column < error.column : error.text.ends_with("declared void");
}

void set_words(Diagnostic& diagnostic, const std::string& words) {
    // The flag, or MSBuild's project, is named at the end.
    const bool has_tail =
        words.ends_with("proj]") || (words.ends_with(']') && contains(words, " [-"));
    diagnostic.text = has_tail ? words.substr(0, words.rfind(" [")) : words;
    diagnostic.message = words;
    const std::string code = words.substr(0, words.find(':'));
    if (code.starts_with("LNK") || (code.starts_with('C') && whole_number(code.substr(1)))) {
        diagnostic.message = code;
        for (const std::string& part : quoted_parts(diagnostic.text)) {
            diagnostic.message += " '" + part + "'";
        }
    }
    diagnostic.message.resize(std::min(diagnostic.message.size(), longest_message));
}

} // namespace

std::vector<Diagnostic> read_log(const std::string& log, const Lines& files) {
    std::vector<Diagnostic> found;
    Diagnostic next; // an include, or GCC's "required from here", is named before the error
    const auto has_error = [&] { return !found.empty() && found.back().is_error; };
    for (const std::string& raw_line : split(log, '\n')) {
        if (quotes_source(raw_line)) {
            continue;
        }
        const std::string line = with_plain_quotes(platform::as_utf8(raw_line));
        const LogLine parts = parts_of(line);
        const auto from_linker = has_error() ? std::nullopt : linker_message(line);
        if (from_linker) {
            set_words(found.emplace_back(), *from_linker);
            break;
        }
        if (parts.kind.empty()) {
            read_place(parts.place, files, next);
        } else if (parts.kind == "note") {
            if (has_error() && found.back().notes.size() < most_notes) {
                found.back().notes.push_back(parts.words.substr(0, longest_message));
            }
            if (has_error() && found.back().file < 0) { // Clang and MSVC name that line afterwards
                read_place(parts.place, files, found.back());
            }
        } else if (has_error() && !is_the_cause(parts, files, found.back())) {
            break;
        } else {
            Diagnostic diagnostic = std::exchange(next, {});
            diagnostic.is_error = parts.kind == "error";
            diagnostic.was_error = parts.words.starts_with(former_error);
            set_words(diagnostic,
                      parts.words.substr(diagnostic.was_error ? former_error.size() : 0));
            const bool is_own = read_place(parts.place, files, diagnostic);
            if (!is_own) {
                const std::string name = parts.place.substr(parts.place.find_last_of("/\\") + 1);
                diagnostic.elsewhere = name.substr(0, name.find_first_of(":("));
            }
            // MSBuild repeats its warnings, and GCC may give two for one name.
            const auto same = [&](const Diagnostic& other) {
                return other.file == diagnostic.file && other.line == diagnostic.line &&
                       (other.text == diagnostic.text ||
                        (other.column > 0 && other.column == diagnostic.column));
            };
            if (diagnostic.is_error || (is_own && found.size() < most_diagnostics &&
                                        std::none_of(found.begin(), found.end(), same))) {
                found.push_back(diagnostic);
            }
        }
    }
    return found;
}

} // namespace sweep::compiling
