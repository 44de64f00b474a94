#include "source/declarations.hpp"

#include "source/declarators.hpp"

#include <algorithm>
#include <utility>

namespace sweep::source {
namespace {

constexpr int longest_type = 40; // in tokens
constexpr std::string_view library_types =
    "string vector optional array stack queue pair set map size_t istream ostream istringstream "
    "ostringstream stringstream";
constexpr std::string_view specifiers = "const constexpr static inline virtual extern struct enum";

// The last token of the statement, or of the function's body, that starts here.
int end_of_statement(const Tokens& tokens, int at) {
    const int end = find_outside_brackets(tokens, {at, tokens.last()}, "; {");
    if (tokens[end].text != "{") {
        return end;
    }
    return tokens[end].partner > 0 ? tokens[end].partner : tokens.last();
}

// "Position" for "optional<Position>"; nothing for a type that is not that `container`.
std::string element_of(const std::string& type, const std::string& container) {
    const std::size_t start = container.size() + 1;
    return type.starts_with(container + '<') ? type.substr(start, type.size() - start - 1) : "";
}

std::string indexed(const std::string& type) {
    if (type.ends_with("[]") || type.ends_with('*')) {
        return type.substr(0, type.size() - (type.ends_with('*') ? 1 : 2));
    }
    return type == "Board"             ? "Row"
           : among(type, "Row string") ? "char"
                                       : element_of(type, "vector");
}

} // namespace

Code::Code(std::string source, std::vector<Name> from_headers)
    : tokens_(std::move(source)), names_(std::move(from_headers)) {
    for (int at = 1; at <= tokens_.last(); ++at) {
        const std::string& before = tokens_[at - 1].text;
        const std::string& after = tokens_[at + 1].text;
        const int parent = tokens_[at].parent;
        const bool is_word = tokens_[at].kind == "word";
        const bool in_enum = tokens_[parent].text == "{" && (tokens_[parent - 2].text == "enum" ||
                                                             tokens_[parent - 3].text == "enum");
        Name name;
        if (tokens_[at].in_directive) {
            name.kind = Name::Kind::macro;
        } else if (in_enum && among(before, "{ ,")) {
            name.kind = Name::Kind::value;
            name.type = tokens_[parent - 1].text;
        } else if ((among(before, "struct class enum") && after == "{") ||
                   (before == "using" && after == "=")) {
            name.kind = Name::Kind::type;
        } else {
            at = among(before, ". -> ::") ? at : read_declarations(at);
            continue;
        }
        if (is_word && (name.kind != Name::Kind::macro || before == "define")) {
            declare(name, at);
        }
    }
    mark_changed_functions();
}

// Returns the token after the type that starts here; 0 if none does.
int Code::read_type(int start, Name& name) const {
    int at = start;
    for (; among(tokens_[at].text, specifiers); ++at) {
        name.is_const = name.is_const || tokens_[at].text.starts_with("const");
    }
    const int first = at;
    while (among(tokens_[at].text, built_in_types)) {
        ++at;
    }
    if (at == first) {
        while (tokens_[at].kind == "word" && tokens_[at + 1].text == "::") {
            at += 2;
        }
        const std::string& word = tokens_[at].text;
        const Name* known = tokens_[at].kind == "word" ? find(word, at) : nullptr;
        const bool looks_like_type = among(word, library_types) || word.ends_with("_t") ||
                                     (word >= "A" && word < "[" && tokens_[at + 1].kind == "word" &&
                                      !tokens_.starts_line(at + 1));
        const bool is_type = known != nullptr ? known->kind == Name::Kind::type : looks_like_type;
        at = !is_type                      ? 0
             : tokens_[at + 1].text == "<" ? after_angles(tokens_, {at + 1, at + longest_type})
                                           : at + 1;
    }
    if (at > 0) {
        name.type = replaced(replaced(tokens_.text(first, at), "std::", ""), "sweep::", "");
        for (; among(tokens_[at].text, "const & *"); ++at) {
            name.is_const = name.is_const || tokens_[at].text == "const";
            name.type += tokens_[at].text == "*" ? "*" : "";
        }
    }
    return at;
}

// Declares the names of `int row = 1, col;`, and returns the token of the first.
int Code::read_declarations(int start) {
    Name common;
    const int first = read_type(start, common);
    const int parent = tokens_[start].parent;
    const bool may_be_several = tokens_[parent].text != "(" || tokens_[parent - 1].text == "for";
    for (int at = first; tokens_[at].kind == "word";) {
        Name name = common;
        name.token = at;
        name.declaration = tokens_.text(start, first + 1);
        int next = at + 1;
        for (; tokens_[next].text == "[" && tokens_[next].partner > 0;
             next = tokens_[next].partner + 1) {
            name.type += "[]";
        }
        if (name.type == "auto") {
            const std::vector<Operand> values = operands_at(next + 1);
            const bool is_plain = tokens_[next].text == "=" && !values.empty() &&
                                  tokens_[values.back().end].text == ";";
            name.type = is_plain ? values.back().type : "";
        }
        read_function(name, start);
        declare(name, at);
        next = find_outside_brackets(tokens_, {next, tokens_.last() + 1}, ", ; ) }");
        const bool goes_on = may_be_several && name.kind == Name::Kind::variable;
        at = goes_on && tokens_[next].text == "," ? next + 1 : 0;
        common.type = replaced(common.type, "*", "");
    }
    return std::max(start, tokens_[first].kind == "word" ? first : 0);
}

// Makes the name a function if parameters follow it, as against the arguments of Board b(3, 3, c).
void Code::read_function(Name& name, int start) const {
    const int open = name.token + 1;
    const int close = tokens_[open].partner;
    Name parameter;
    if (tokens_[open].text != "(" || close == 0 ||
        (close > open + 1 && read_type(open + 1, parameter) == 0 &&
         tokens_[close + 1].text != "{")) {
        return;
    }
    name.kind = Name::Kind::function;
    name.declaration = replaced(tokens_.text(start, close + 1), "virtual ", "");
    name.body = tokens_[close + 1].text == "{" ? close + 1 : 0;
    if (tokens_.text(open + 1, close) == "void") {
        return;
    }
    for (const Range item : list_items(tokens_, {open + 1, close})) {
        parameter = {};
        const bool is_reference = tokens_[read_type(item.first, parameter) - 1].text == "&";
        const char* passing = !is_reference ? "" : parameter.is_const ? " const&" : "&";
        name.parameters += parameter.type + passing + ',';
        ++name.parameter_count;
    }
}

void Code::declare(Name name, int token) {
    name.text = tokens_[token].text;
    name.token = token;
    const int parent = tokens_[token].parent;
    const int close = tokens_[parent].partner;
    if (close == 0 || tokens_.opens_namespace(parent) || name.kind == Name::Kind::macro ||
        tokens_[parent - 2].text == "enum") {
        name.scope_end = tokens_.last();
    } else if (tokens_[parent].text == "(") {
        name.scope_end = end_of_statement(tokens_, close + 1);
    } else {
        name.scope_end = close;
        name.owner =
            among(tokens_[parent - 2].text, "struct class") ? tokens_[parent - 1].text : "";
    }
    tokens_.set_role(token, name.body > 0 ? "defined" : "declared");
    names_.push_back(name);
}

void Code::mark_changed_functions() {
    for (const Name& promised : names_) {
        const auto is_namesake = [&](const Name& own) {
            return own.header.empty() && own.body > 0 && own.text == promised.text;
        };
        const auto keeps_promise = [&](const Name& own) {
            return is_namesake(own) && own.parameters == promised.parameters;
        };
        if (promised.kind != Name::Kind::function || promised.header.empty() ||
            !promised.owner.empty()) {
            continue;
        }
        const auto own = std::find_if(names_.begin(), names_.end(), is_namesake);
        if (own != names_.end() && std::none_of(own, names_.end(), keeps_promise)) {
            tokens_.set_role(own->token, "changed");
        }
    }
}

bool Code::is_visible(const Name& name, int place) const {
    return name.header.empty() ? name.token <= place && place <= name.scope_end
                               : name.owner.empty();
}

const Name* Code::find(const std::string& text, int place) const {
    const auto found = std::find_if(names_.rbegin(), names_.rend(), [&](const Name& name) {
        return name.text == text && is_visible(name, place);
    });
    return found == names_.rend() ? nullptr : &*found;
}

const Name* Code::function_around(int place) const {
    const auto found = std::find_if(names_.rbegin(), names_.rend(), [&](const Name& name) {
        return name.header.empty() && name.body > 0 && name.token <= place &&
               place <= end_of_statement(tokens_, name.body);
    });
    return found == names_.rend() ? nullptr : &*found;
}

// The operand with its next call, index or member. `function` is what a call would call.
Operand Code::followed_by(const Name*& function, const Operand& operand) const {
    const Token& next = tokens_[operand.end];
    const Name* called = std::exchange(function, nullptr);
    if (called != nullptr && among(next.text, "( {") && next.partner > 0) {
        return {next.partner + 1, called->kind == Name::Kind::type ? called->text : called->type};
    }
    if (next.text == "[" && next.partner > 0) {
        return {next.partner + 1, indexed(operand.type), operand.is_const};
    }
    const std::string owner = next.text == "."    ? operand.type
                              : next.text == "->" ? element_of(operand.type, "optional")
                              : next.text == "::" && called != nullptr ? called->text
                                                                       : "";
    for (const Name& member : names_) {
        if (!owner.empty() && member.owner == owner &&
            member.text == tokens_[operand.end + 1].text) {
            function = member.kind == Name::Kind::function ? &member : nullptr;
            return {operand.end + 2, function != nullptr ? "function" : member.type,
                    operand.is_const};
        }
    }
    return {0, ""};
}

std::vector<Operand> Code::operands_at(int start) const {
    const Token& token = tokens_[start];
    const std::string& after = tokens_[start + 2].text;
    if (token.text == "std" && among(after, "cout cerr cin")) {
        return {{start + 3, after == "cin" ? "istream" : "ostream"}};
    }
    if (token.kind != "word" || among(tokens_[start - 1].text, ". -> ::") || !token.role.empty()) {
        return {};
    }
    const Name* name = find(token.text, start);
    if (name == nullptr) {
        return among(token.text, "cout cerr cin")
                   ? std::vector<Operand>{{start + 1, token.text == "cin" ? "istream" : "ostream"}}
                   : std::vector<Operand>{};
    }
    const bool is_type = name->kind == Name::Kind::type;
    const Name* function = is_type || name->kind == Name::Kind::function ? name : nullptr;
    std::vector<Operand> operands;
    Operand operand{start + 1,
                    is_type               ? "type"
                    : function != nullptr ? "function"
                                          : name->type,
                    name->is_const};
    for (; !operand.type.empty(); operand = followed_by(function, operand)) {
        operands.push_back(operand);
    }
    return operands;
}

} // namespace sweep::source
