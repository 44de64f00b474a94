#include "referee/compiler_log.hpp"

#include <algorithm>
#include <cstdlib>

namespace sweep {
namespace {

// GCC and Clang write "file:12:5:", MSVC "file(12,5):".
int line_in(const std::string& text, const std::string& source_name) {
    for (const char* separator : {":", "("}) {
        const std::size_t found = text.find(source_name + separator);
        if (found != std::string::npos) {
            return std::atoi(&text[found + source_name.size() + 1]);
        }
    }
    return 0;
}

std::optional<std::string> text_after(const std::string& line, const std::string& marker) {
    const std::size_t found = line.find(marker);
    if (found == std::string::npos) {
        return std::nullopt;
    }
    std::string rest = replaced(line.substr(found + marker.size()), "\xE2\x80\x98", "'");
    rest = replaced(rest, "\xE2\x80\x99", "'");
    // Drops the flag, or MSBuild's project, that is named at the end.
    const std::size_t bracket = rest.rfind(" [");
    const bool names_flag =
        bracket != std::string::npos && (contains(rest, " [-") || contains(rest, "proj]"));
    return trimmed(names_flag ? rest.substr(0, bracket) : rest);
}

std::optional<std::string> message_in(const std::string& line, const std::string& kind) {
    for (const char* separator : {": ", " "}) {
        for (const char* before : {": ", ": fatal "}) {
            if (auto message = text_after(line, std::string(before).append(kind) + separator)) {
                return message;
            }
        }
    }
    return std::nullopt;
}

std::optional<std::string> undefined_name(const std::string& line) {
    for (const char* marker : {"undefined reference to `", "undefined symbol: ", "hidden symbol `",
                               "undefined hidden symbol: ", "unresolved external symbol "}) {
        if (const auto rest = text_after(line, marker)) {
            return replaced(rest->substr(0, rest->find(rest->starts_with('"') ? '"' : '\'', 1)),
                            "\"", "");
        }
    }
    if (contains(line, "\", referenced from:")) { // Apple's linker
        return split(line, '"')[1];
    }
    return std::nullopt;
}

// Compilers quote the source as "  12 | ...", and the student's words are no diagnostic.
bool quotes_source(const std::string& line) {
    const std::size_t first = line.find_first_not_of(" 0123456789");
    return first != std::string::npos && line[first] == '|';
}

// The library's spelling of its own types would hide the function's name.
std::string simplified(std::string message) {
    for (const char* inner : {"__cxx11::", "__1::", "[abi:cxx11]"}) {
        message = replaced(message, inner, "");
    }
    message = replaced(message, "> >", ">>");
    message = replaced(message, ", std::allocator<char>", "");
    message = replaced(message, ", std::char_traits<char>", "");
    message = replaced(message, "basic_string<char>", "string");
    message = replaced(message, "basic_istream<char>", "istream");
    return replaced(message, "basic_ostream<char>", "ostream");
}

} // namespace

std::optional<Diagnostic> first_error(const std::string& log, const std::string& source_name) {
    int latest_line = 0; // an error inside a template follows the line that led to it
    for (const std::string& line : split(log, '\n')) {
        if (quotes_source(line)) {
            continue;
        }
        if (const auto name = undefined_name(line)) {
            return Diagnostic{0, undefined_reference + simplified(*name)};
        }
        if (const auto name = text_after(line, "multiple definition of `")) {
            return Diagnostic{0, "multiple definition of " + name->substr(0, name->find('\''))};
        }
        const int own_line = line_in(line, source_name);
        latest_line = own_line > 0 ? own_line : latest_line;
        if (const auto message = message_in(line, "error")) {
            return Diagnostic{latest_line, simplified(*message)};
        }
    }
    return std::nullopt;
}

std::vector<Diagnostic> warnings_in(const std::string& log, const std::string& source_name) {
    std::vector<Diagnostic> warnings;
    for (const std::string& line : split(log, '\n')) {
        const auto message = quotes_source(line) ? std::nullopt : message_in(line, "warning");
        const int own_line = line_in(line, source_name);
        if (!message || own_line == 0) {
            continue;
        }
        const Diagnostic warning{own_line, simplified(*message)};
        const auto same = [&](const Diagnostic& other) {
            return other.line == warning.line && other.message == warning.message;
        };
        if (std::none_of(warnings.begin(), warnings.end(), same)) { // MSBuild repeats them
            warnings.push_back(warning);
        }
    }
    return warnings;
}

} // namespace sweep
