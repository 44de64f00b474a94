#include "explain/advice/review_facts.hpp"

#include "explain/advice/compile_facts.hpp"
#include "source/declarators.hpp"
#include "source/phrases.hpp"

#include <algorithm>

namespace sweep::compiling {
namespace {

bool is_given_function(const Name& name) {
    return name.kind == Name::Kind::function && !name.header.empty() && name.owner.empty();
}

bool is_global_variable(const Tokens& tokens, const Name& name) {
    const int parent = tokens[name.token].parent;
    if (name.kind != Name::Kind::variable || name.is_const || name.type.empty() ||
        (parent > 0 && !tokens.opens_namespace(parent))) {
        return false;
    }
    for (int at = name.token; at > parent && tokens[at].text != ";"; --at) {
        if (among(tokens[at].text, "typedef using template extern final")) {
            return false;
        }
    }
    return true;
}

// A function that calls the given one only wraps it, and one that calls itself does more.
bool repeats(const Tokens& tokens, const Name& own, const Name& given) {
    return is_given_function(given) && folded(own.text) == folded(given.text) &&
           own.parameters == given.parameters && own.type == given.type &&
           !has_word(tokens, {own.body, tokens[own.body].partner}, own.text + ' ' + given.text);
}

// A character may be written as its code.
bool has_value(const Name& constant, const std::string& written) {
    const std::string& value = constant.value;
    const bool is_letter = value.size() == 3 && value[0] == '\'';
    return !value.empty() &&
           (written == value || (is_letter && written == std::to_string(value[1])));
}

// Not so if the file includes a header of the student's own, or the one that has everything.
bool are_includes_known(const Code& code) {
    const Tokens& tokens = code.tokens();
    for (int at = 1; at <= tokens.last(); ++at) {
        if (!tokens[at].in_directive || tokens[at].text != "include") {
            continue;
        }
        const auto is_from_there = [&](const Name& name) {
            return name.header.ends_with(".hpp") && tokens[at + 1].text == '"' + name.header + '"';
        };
        if (tokens[at + 1].text == "<"
                ? tokens[at + 2].text == "bits"
                : std::none_of(code.names().begin(), code.names().end(), is_from_there)) {
            return false;
        }
    }
    return true;
}

} // namespace

std::string constant_value(const Tokens& tokens, const Name& name) {
    if (!name.is_const || tokens[name.token + 1].text != "=") {
        return "";
    }
    const int end = find_outside_brackets(tokens, {name.token, tokens.last() + 1}, ";");
    return tokens.text(name.token + 2, end);
}

void add_review_facts(const Code& code, int place, Slots& slots) {
    const Name* declared = nullptr;
    std::string given_functions = " ";
    const std::string asked = slots["name"];
    const std::string value = slots["value"];
    for (const Name& name : code.names()) {
        declared = name.header.empty() && name.token == place ? &name : declared;
        if (is_given_function(name) && name.header != slots["stage_header"]) {
            given_functions += name.text + ' ';
        }
        if (name.header.empty() && name.text == asked) {
            slots["is_own_name"] = "yes";
        }
        if (has_value(name, value)) {
            slots.emplace("constant", name.text);
            slots.emplace("constant_header", name.header);
        }
    }
    slots["given_functions"] = given_functions;
    slots["includes_are_known"] = yes_if(!asked.empty() && are_includes_known(code));
    if (declared == nullptr) {
        return;
    }
    slots["global"] = is_global_variable(code.tokens(), *declared) ? declared->text : "";
    if (declared->body == 0) {
        return;
    }
    for (const Name& given : code.names()) {
        if (among(given.text, given_functions) && repeats(code.tokens(), *declared, given)) {
            slots["original"] = given.text;
            slots["original_header"] = given.header;
        }
    }
}

} // namespace sweep::compiling
