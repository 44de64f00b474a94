#include "explain/advice/compile_facts.hpp"

#include "base/course.hpp"
#include "base/files.hpp"
#include "explain/advice/review_facts.hpp"
#include "source/declarators.hpp"

#include <algorithm>

namespace sweep::compiling {
namespace {

bool is_private(const Tokens& tokens, int member) {
    int at = member;
    while (at > tokens[member].parent && !among(tokens[at].text, "public private")) {
        --at;
    }
    return tokens[member].parent > 0 && tokens[at].text == "private" &&
           tokens[at].parent == tokens[member].parent;
}

// Adds what a header offers to other files.
void add_names(const SourceFile& header, std::vector<Name>& names, const std::vector<Name>& known) {
    const Code code(header.text, known);
    for (Name name : code.names()) {
        const bool is_offered = name.scope_end == code.tokens().last() || !name.owner.empty();
        if (name.header.empty() && is_offered && !is_private(code.tokens(), name.token)) {
            name.declaration = replaced(name.declaration, "TracedInt", "int");
            name.header = header.name;
            name.value = constant_value(code.tokens(), name);
            names.push_back(name);
        }
    }
}

// Those with a class come first, since another header may use it, as table.hpp's users do.
Lines headers_in(const std::string& folder) {
    Lines with_class;
    Lines others;
    for (const std::string& name : names_in(folder)) {
        if (name.ends_with(".hpp") && !name.starts_with('.')) {
            const std::string path = join({folder, name}, "/");
            (contains(read_file(path), "\nclass ") ? with_class : others).push_back(path);
        }
    }
    return with_class + others;
}

// Whether that many letters added, dropped, changed or swapped make one word the other.
bool within_slips(std::string_view one, std::string_view other, int slips) {
    while (!one.empty() && other.starts_with(one[0])) {
        one.remove_prefix(1);
        other.remove_prefix(1);
    }
    if (slips == 0 || one.empty() || other.empty()) {
        return static_cast<int>(one.size() + other.size()) <= slips;
    }
    const bool swapped =
        one.size() > 1 && other.size() > 1 && one[0] == other[1] && one[1] == other[0];
    return within_slips(one.substr(1), other, slips - 1) ||
           within_slips(one, other.substr(1), slips - 1) ||
           within_slips(one.substr(1), other.substr(1), slips - 1) ||
           (swapped && within_slips(one.substr(2), other.substr(2), slips - 1));
}

// The one candidate that is nearest, if it is near enough for a name of that length.
std::string nearest(const std::string& name, const Lines& candidates) {
    const std::string typed = folded(name);
    const int most_slips = typed.size() >= 8 ? 2 : typed.size() >= 3 ? 1 : 0;
    for (int slips = 0; slips <= most_slips; ++slips) {
        for (const std::string& candidate : candidates) {
            const std::string meant = folded(candidate);
            const bool has_same_letters =
                std::is_permutation(typed.begin(), typed.end(), meant.begin(), meant.end());
            if (candidate != name && within_slips(typed, meant, slips) &&
                (has_same_letters || (typed[0] == meant[0] && typed.size() + meant.size() > 6))) {
                return candidate;
            }
        }
    }
    return "";
}

// `board[1]` cannot be a slip for the type Board, nor `count + 1` for a function.
bool may_stand_before(const Name& name, const Token& next) {
    if (name.kind == Name::Kind::type) {
        return next.kind == "word" || among(next.text, "& { ( :: >");
    }
    return (name.kind == Name::Kind::function) == (next.text == "(") || name.type == "Opener";
}

Lines members_of(const Code& code, const std::string& type, bool as_written) {
    Lines members;
    for (const Name& name : code.names()) {
        if (!type.empty() && name.owner == type && name.kind != Name::Kind::type) {
            const bool is_value = as_written && name.kind == Name::Kind::value;
            const bool is_function = as_written && name.kind == Name::Kind::function;
            members.push_back((is_value ? type + "::" : "") + name.text +
                              (is_function ? "()" : ""));
        }
    }
    return members;
}

bool is_in_namespace_sweep(const Tokens& tokens, int place) {
    for (int at = tokens[place].parent; at > 0; at = tokens[at].parent) {
        if (tokens[at - 1].text == "sweep" && tokens.opens_namespace(at)) {
            return true;
        }
    }
    return false;
}

void add_function_facts(const Code& code, int place, Slots& slots) {
    const Name* function = code.function_around(place);
    if (function == nullptr) {
        return;
    }
    slots["function"] = function->text;
    slots["function_is_given"] =
        yes_if(std::any_of(code.names().begin(), code.names().end(), [&](const Name& name) {
            return name.text == function->text && !name.header.empty();
        }));
    slots["returns"] = function->type;
    Lines parameters;
    for (const Name& name : code.names()) {
        if (name.header.empty() && code.tokens()[name.token].parent == function->token + 1) {
            parameters.push_back(name.text);
            slots.emplace("the_" + name.type, name.text); // the_Board, the_ostream
            for (const std::string& member : members_of(code, name.type, true)) {
                if (member == slots["name"] || member == slots["name"] + "()") {
                    slots.emplace("member", member);
                    slots.emplace("object", name.text);
                    slots.emplace("member_of", name.type);
                }
            }
        }
    }
    // A parameter such as char (*rows)[9] is not read, and a list without it would mislead.
    const bool has_all = std::ssize(parameters) >= function->parameter_count;
    slots["parameters"] = has_all ? join(parameters, ", ") : "";
    slots["is_parameter"] = yes_if(among(slots["name"], join(parameters, " ")));
    slots["is_this_function"] = yes_if(slots["name"] == function->text);
    slots["results"] = join(members_of(code, function->type, true), ", ");
}

// For the function `name`: a member if the object's type is known, and a header's first.
void add_call_facts(const Code& code, int place, Slots& slots) {
    const Tokens& tokens = code.tokens();
    const bool is_call = tokens[place].text == slots["name"] && tokens[place + 1].text == "(";
    const auto given =
        static_cast<int>(list_items(tokens, {place + 2, tokens[place + 1].partner}).size());
    bool may_fit = !is_call;
    for (const Name& name : code.names()) {
        if (name.kind != Name::Kind::function || name.text != slots["name"]) {
            continue;
        }
        if (name.owner.empty()) {
            slots.emplace("free_declaration", name.declaration);
        }
        if (name.owner == slots["type"]) {
            slots.emplace("declaration", name.declaration);
            slots.emplace("arguments", given < name.parameter_count ? "too few" : "too many");
            may_fit = may_fit || given == name.parameter_count || contains(name.declaration, "=");
        }
    }
    if (may_fit) {
        slots["arguments"] = "";
    }
}

void add_name_facts(const Code& code, int place, Slots& slots) {
    const Name* function = code.function_around(place);
    for (const Name& name : code.names()) {
        if (name.text != slots["name"]) {
            continue;
        }
        const std::string line = std::to_string(code.tokens()[name.token].line);
        if (name.kind == Name::Kind::value && !name.owner.empty()) {
            slots.emplace("enum", name.owner);
        }
        if (!name.owner.empty()) {
            continue;
        }
        if (name.token == place && name.header.empty()) {
            slots["is_extern"] = yes_if(name.declaration.starts_with("extern"));
        } else if (!name.header.empty()) {
            slots.emplace("header", name.header);
        } else if (name.token > place) {
            const bool is_near =
                function != nullptr && code.function_around(name.token) == function;
            if (is_near || name.scope_end == code.tokens().last()) {
                slots.emplace(
                    name.kind == Name::Kind::function ? "defined_below" : "declared_below", line);
            }
        } else if (name.token < place && code.is_visible(name, place)) {
            slots["declared_above"] = line;
        } else if (name.token < place && function != nullptr && name.token > function->token) {
            slots["declared_in_block"] = line;
        }
    }
}

} // namespace

std::string folded(const std::string& name) {
    std::string result = replaced(name, "_", "");
    for (char& letter : result) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return result;
}

Program::Program(const Compilation& compilation, bool with_later_stages)
    : table_(read_json(compilation.kit + "/stages/support/explain/advice/compile_rules.json")) {
    const std::string wanted = replaced(name_of(compilation.sources.front().name), ".cpp", ".hpp");
    // By stage, so in the course's order, with the library first.
    std::map<std::string, std::string> folders{{"", compilation.kit + "/stages/support/library"}};
    std::string own_stage;
    for (const std::string& folder : stage_folders(compilation.kit)) {
        folders[name_of(folder)] = folder;
        if (own_stage.empty() && file_exists(join({folder, wanted}, "/"))) {
            own_stage = name_of(folder);
        }
    }
    std::vector<Name> names;
    if (!own_stage.empty() && !compilation.is_own_program) {
        stage_header_ = wanted;
        for (const auto& [stage, folder] : folders) {
            const bool is_later = stage > own_stage;
            if (is_later && !with_later_stages) {
                break;
            }
            for (const std::string& path : headers_in(folder)) {
                add_names({name_of(path), read_file(path)}, is_later ? later_ : names, names);
            }
        }
    }
    for (const SourceFile& source : compilation.sources) {
        if (source.name.ends_with(".h") || source.name.ends_with(".hpp")) {
            add_names(source, names, names);
        }
    }
    for (const SourceFile& source : compilation.sources) {
        std::vector<Name> from_others = names;
        std::erase_if(from_others, [&](const Name& name) { return name.header == source.name; });
        files_.emplace_back(source.text, from_others);
        file_names_.push_back(source.name);
    }
}

std::string Program::standard_header(const std::string& name) const {
    const Json& headers = table_["headers"];
    for (const std::string& header : headers.keys()) {
        if (among(name, headers[header].text())) {
            return header;
        }
    }
    return "";
}

std::string Program::similar_name(const Code& code, int place, const Slots& slots) const {
    const std::string& name = slots.at("name");
    if (!slots.at("type").empty()) {
        return nearest(name, members_of(code, slots.at("type"), false));
    }
    Lines candidates;
    if (code.tokens()[place - 1].text != "::") {
        for (auto other = code.names().rbegin(); other != code.names().rend(); ++other) {
            if (code.is_visible(*other, place) &&
                may_stand_before(*other, code.tokens()[place + 1])) {
                candidates.push_back(other->text);
            }
        }
    }
    const Lines words = expanded(table_["sets"]["often-misspelt"], table_["sets"]);
    candidates.insert(candidates.end(), words.begin(), words.end());
    return nearest(name, candidates);
}

void Program::add_facts(int file, int place, Slots& slots) const {
    const Code& code = files_[file];
    const std::string& source = code.tokens().source();
    const std::string name = slots["name"];
    slots["file"] = file_names_[file];
    slots["only_file"] = yes_if(files_.size() == 1);
    slots["stage_header"] = stage_header_;
    slots["includes_stage_header"] = yes_if(contains(source, stage_header_ + '"'));
    slots["in_braces"] = yes_if(code.tokens()[place].parent > 0);
    slots["utf16"] = yes_if(source.find('\0') != std::string::npos);
    slots["in_sweep"] = yes_if(is_in_namespace_sweep(code.tokens(), place));

    // The slot holds an operand's text, so its type is that of the nearest one so written.
    for (int at = place; at > 0 && at > place - 40 && !slots["thing"].empty(); --at) {
        for (const Operand& operand : code.operands_at(at)) {
            if (code.tokens().text(at, operand.end) == slots["thing"]) {
                slots.emplace("type", operand.type == "type" ? slots["thing"] : operand.type);
            }
        }
    }
    const std::string type = slots["type"];
    const bool is_optional = type.starts_with("optional<");
    slots["members"] =
        join(members_of(code, is_optional ? type.substr(9, type.size() - 10) : type, true), ", ");
    add_function_facts(code, place, slots);
    add_review_facts(code, place, slots);
    if (name.empty()) {
        return;
    }
    add_name_facts(code, place, slots);
    add_call_facts(code, place, slots);
    slots["written_is_similar"] = nearest(slots["written"], {name});
    slots["similar"] = similar_name(code, place, slots);
    const std::string standard = slots["standard_header"] = standard_header(name);
    if (standard.starts_with("<c")) { // <ctime> is <time.h> in C
        slots["c_header"] = '<' + standard.substr(2, standard.size() - 3) + ".h>";
    }
    const std::string header =
        slots["header"].empty() ? slots["standard_header"] : slots["header"] + '"';
    slots["included"] = yes_if(!header.empty() && contains(source, header));
    for (const Name& later : later_) {
        if (later.text == name && later.owner.empty()) {
            slots.emplace("later_header", later.header);
        }
    }
}

} // namespace sweep::compiling
