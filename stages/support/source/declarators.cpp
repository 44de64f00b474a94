#include "source/declarators.hpp"

#include <algorithm>

namespace sweep::source {
namespace {

constexpr std::string_view qualifiers =
    "const constexpr static inline volatile mutable struct class enum typename";

// Returns the token after the type, or 0.
int read_type_name(const Tokens& tokens, Range words, Variable& common) {
    int at = words.first;
    for (; among(tokens[at].text, qualifiers); ++at) {
        common.is_static = common.is_static || tokens[at].text == "static";
        common.is_const = common.is_const || tokens[at].text.starts_with("const");
    }
    if (among(tokens[at].text, built_in_types)) {
        for (; among(tokens[at].text, built_in_types); ++at) {
            common.type = tokens[at].text;
        }
        return at;
    }
    at += tokens[at].text == "::" ? 1 : 0;
    while (at > 0 && (tokens[at].kind == "word" || tokens[at].text == "{")) {
        common.type = tokens[at].text;
        at = after_brackets(tokens, at);
        at = tokens[at].text == "<" ? after_angles(tokens, {at, words.end}) : at;
        if (tokens[at].text != "::") {
            const bool has_members = tokens[at].text == "{" && at > words.first + 1 &&
                                     among(tokens[at - 2].text, "struct class enum");
            return has_members ? after_brackets(tokens, at) : at;
        }
        ++at;
    }
    return 0;
}

} // namespace

int after_brackets(const Tokens& tokens, int token) {
    return std::max(token, tokens[token].partner) + 1;
}

int after_angles(const Tokens& tokens, Range range) {
    int depth = 0;
    for (int at = range.first; at < range.end; at = after_brackets(tokens, at)) {
        const std::string& text = tokens[at].text;
        if (among(text, "; { && || = ? <<")) {
            return 0;
        }
        depth += text == "<" ? 1 : text == ">" ? -1 : text == ">>" ? -2 : 0;
        if (depth <= 0) {
            return depth == 0 ? at + 1 : 0;
        }
    }
    return 0;
}

int find_outside_brackets(const Tokens& tokens, Range range, std::string_view words) {
    int at = range.first;
    while (at < range.end && (tokens[at].in_directive || !among(tokens[at].text, words))) {
        at = after_brackets(tokens, at);
    }
    return std::min(at, range.end);
}

std::vector<Range> list_items(const Tokens& tokens, Range list) {
    std::vector<Range> items;
    int first = list.first;
    for (int at = first; at < list.end;) {
        if (tokens[at].text == ",") {
            items.push_back({first, at});
            first = at + 1;
        }
        const int after = tokens[at].text == "<" ? after_angles(tokens, {at, list.end}) : 0;
        at = after > 0 ? after : after_brackets(tokens, at);
    }
    if (first < list.end) {
        items.push_back({first, list.end});
    }
    return items;
}

std::vector<Variable> variables_declared(const Tokens& tokens, Range words) {
    Variable common;
    const int first = read_type_name(tokens, words, common);
    if (first == 0 || (tokens[words.first].text == "{")) {
        return {};
    }
    std::vector<Variable> found;
    for (const Range item : list_items(tokens, {first, words.end})) {
        Variable variable = common;
        int at = item.first;
        for (; among(tokens[at].text, "const * & &&"); ++at) {
            variable.is_reference = variable.is_reference || tokens[at].text != "const";
        }
        const auto add = [&](int token) {
            variable.name = tokens[token].text;
            variable.token = token;
            found.push_back(variable);
        };
        variable.has_value = find_outside_brackets(tokens, {at, item.end}, "= ( { :") < item.end;
        if (common.type == "auto" && tokens[at].text == "[") {
            for (int name = at + 1; name < tokens[at].partner; name += 2) {
                add(name);
            }
        } else if (at < item.end && tokens[at].kind == "word" &&
                   (at + 1 == item.end || among(tokens[at + 1].text, "= ( { [ :"))) {
            variable.is_array = tokens[at + 1].text == "[";
            add(at);
        } else {
            break;
        }
    }
    return found;
}

} // namespace sweep::source
