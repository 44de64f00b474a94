#include "referee/compile_advice.hpp"

#include "common/course.hpp"
#include "common/files.hpp"

#include <algorithm>
#include <initializer_list>

namespace sweep {
namespace {

using Words = std::initializer_list<const char*>;

bool says(const std::string& message, Words phrases) {
    return std::any_of(phrases.begin(), phrases.end(),
                       [&](const char* phrase) { return contains(message, phrase); });
}

bool among(const std::string& name, const std::string& names) {
    return contains(" " + names + " ", " " + name + " ");
}

// The name in the message's first quotes, without "std::" or template arguments.
std::string quoted_name(const std::string& message) {
    const Lines parts = split(message, '\'');
    const std::string name = parts.size() < 2 ? "" : replaced(parts[1], "std::", "");
    return replaced(name.substr(0, name.find_first_of("< ")), "basic_", "");
}

// Whether the line has a character beyond ASCII outside its comments and strings.
bool has_foreign_code(const std::string& line) {
    bool in_string = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (!in_string && (line.compare(at, 2, "//") == 0 || line.compare(at, 2, "/*") == 0)) {
            return false;
        }
        if (!in_string && static_cast<unsigned char>(line[at]) >= 0x80) {
            return true;
        }
        in_string = in_string != (line[at] == '"');
    }
    return false;
}

std::string standard_header_for(const std::string& name) {
    const char* const headers[][2] = {
        {"<iostream>", "cout cerr cin endl"},
        {"<sstream>", "istringstream ostringstream stringstream"},
        {"<iomanip>", "setw setfill"},
        {"<string>", "string to_string stoi stol stoll getline"},
        {"<algorithm>", "min max sort find count fill replace reverse shuffle"},
        {"<utility>", "pair make_pair swap"},
        {"<numeric>", "iota accumulate"},
        {"<functional>", "function"},
        {"<limits>", "numeric_limits"},
        {"<climits>", "INT_MAX INT_MIN"},
        {"<cctype>", "isdigit isspace"},
        {"<cmath>", "log10 sqrt pow floor"},
        {"<cstdio>", "printf sscanf scanf puts"},
        {"<cstring>", "strlen strcmp memset"},
        {"<cassert>", "assert"},
        {"<ctime>", "time"},
        {"<random>", "mt19937 random_device uniform_int_distribution"},
    };
    for (const auto& header : headers) {
        if (among(name, header[1])) {
            return header[0];
        }
    }
    const char* own_header = "vector stack queue deque array list set map tuple optional chrono "
                             "unordered_set unordered_map";
    return among(name, own_header) ? "<" + name + ">" : "";
}

// Whether a line from `first` on declares the name at the margin, as a function or a type.
bool declares(const Lines& lines, std::size_t first, const std::string& name) {
    const auto is_declaration = [&](const std::string& line) {
        const bool at_margin = !line.empty() && line[0] != ' ' && line[0] != '\t' && line[0] != '/';
        return at_margin &&
               (contains(line, " " + name + "(") || contains(line, " " + name + " (") ||
                contains(line, " " + name + " {"));
    };
    return first < lines.size() &&
           std::any_of(lines.data() + first, lines.data() + lines.size(), is_declaration);
}

std::string kit_header_for(const std::string& name, const std::string& kit) {
    Lines folders = stage_folders(kit);
    folders.push_back(kit + "/stages/support/library");
    for (const std::string& folder : folders) {
        const std::string prefix = folder + "/";
        for (const std::string& file : names_in(folder)) {
            const bool given = file.ends_with(".hpp") && !file.ends_with("_cases.hpp");
            if (given && declares(split(read_file(prefix + file), '\n'), 0, name)) {
                return file;
            }
        }
    }
    return "";
}

Sentence advice_for_unknown_name(const Diagnostic& error, const std::string& source,
                                 const std::string& kit) {
    const std::string name = quoted_name(error.message);
    if (among(name, "Sleep getch _getch _kbhit kbhit Beep HANDLE COORD DWORD MessageBox") ||
        says(name, {"Console", "GetStdHandle", "GetTickCount", "GetAsyncKeyState"})) {
        return {"advice.windows"};
    }
    if (among(name, "sscanf_s scanf_s sprintf_s strcpy_s strtok_s printf_s")) {
        return {"advice.microsoft-only", {{"name", name}}};
    }
    if (declares(split(source, '\n'), error.line, name)) {
        return {"advice.used-too-early", {{"name", name}}};
    }
    const std::string kit_header = kit_header_for(name, kit);
    if (!kit_header.empty()) {
        if (contains(error.message, "sweep::") || contains(source, kit_header) ||
            !contains(source, "namespace sweep")) {
            return {"advice.outside-namespace", {{"name", name}}};
        }
        return {"advice.include", {{"name", name}, {"header", '"' + kit_header + '"'}}};
    }
    // A bare `count` or `stack` is more likely a variable of the student's own.
    const std::string header = standard_header_for(name);
    const bool ordinary_word = among(name, "count min max fill time list set map array stack");
    if (header.empty() || (ordinary_word && !says(error.message, {"'std'", "std::"}))) {
        return {"advice.unknown-name", {{"name", name}}};
    }
    const char* key = contains(source, header) ? "advice.std" : "advice.include";
    return {key, {{"name", name}, {"header", header}}};
}

} // namespace

Sentence advice_for(const Diagnostic& error, const std::string& source, const std::string& kit) {
    const std::string& message = error.message;
    const Lines lines = split(source, '\n');
    const bool has_line = error.line >= 1 && error.line <= static_cast<int>(lines.size());

    if (source.find('\0') != std::string::npos) {
        return {"advice.utf16"};
    }
    if (message.starts_with(undefined_reference)) {
        const std::string signature = message.substr(undefined_reference.size());
        const std::string qualified = signature.substr(0, signature.find('('));
        const std::string name = qualified.substr(qualified.find_last_of(": ") + 1);
        const std::string header = kit_header_for(name, kit);
        return {header.empty() ? "advice.never-defined" : "advice.signature",
                {{"name", name}, {"header", header}}};
    }
    if (says(message, {"windows.h", "Windows.h", "conio.h"})) {
        return {"advice.windows"};
    }
    if (has_line && has_foreign_code(lines[error.line - 1])) {
        return {"advice.full-width"};
    }
    if (says(message, {"non-void", "C4715", "C4716", "C2561", "with no value"})) {
        return {"advice.no-return"};
    }
    if (says(message,
             {"between pointer and integer", "'const char*' to 'char'", "'char' from 'const char",
              "to 'char' from incompatible type 'const char", "'const char [2]' to"})) {
        return {"advice.char-and-string"};
    }
    if (says(message, {"ambiguating new", "only in their return type", "C2556"})) {
        return {"advice.return-type"};
    }
    if (says(message,
             {"read-only location", "const-qualified", "returns a const value", "C3892"})) {
        return {"advice.read-only"};
    }
    if (says(message, {"multiple definition", "redefinition of", "LNK2005", "C2084"})) {
        return {"advice.defined-twice"};
    }
    if (says(message, {"No such file", "file not found", "C1083"})) {
        return {"advice.no-such-header"};
    }
    if (says(message, {"not declared", "not been declared", "undeclared", "does not name a",
                       "unknown type name", "not a member of 'std'", "in namespace 'std'",
                       "no template named", "incomplete type", "undefined template", "C3861"})) {
        return advice_for_unknown_name(error, source, kit);
    }
    if (says(message, {"expected ';'", "expected ',' or ';'", "missing ';'"})) {
        return {"advice.semicolon"};
    }
    if (says(message, {"expected '}'", "definition is not allowed here", "C1075", "C2601"})) {
        return {"advice.brace"};
    }
    return {};
}

} // namespace sweep
