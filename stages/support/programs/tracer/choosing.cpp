#include "tracer/choosing.hpp"

#include "base/files.hpp"
#include "base/platform/platform.hpp"
#include "base/typing.hpp"
#include "explain/traced_module.hpp"
#include "tracer/examples.hpp"

#include <algorithm>

namespace sweep::tracer {
namespace {

// Enter, or the end of the input, takes the example.
std::string ask_for(const Program& program, const std::string& name, const Sentence& kind,
                    const std::string& example) {
    platform::print(wrapped(program.messages.say(kind), 2) + name + " [" + example + "]: ");
    const std::optional<std::string> line = read_typed_line();
    if (!line) {
        platform::print("\n");
    }
    const std::string answer = replaced(line.value_or(""), "\r", "");
    return answer.empty() ? example : answer;
}

std::string name_in(const std::string& argument) {
    return argument.substr(0, argument.find('='));
}

Lines names_of(const ListedFunction& function, const Examples& examples) {
    Lines names = examples.arguments_for(function);
    for (std::string& name : names) {
        name = name_in(name);
    }
    return names;
}

// The name of the first of the given arguments that is not among these, if any.
std::optional<std::string> unknown_name(const Lines& given, const Lines& names) {
    for (const std::string& argument : given) {
        if (!is_among(name_in(argument), names)) {
            return name_in(argument);
        }
    }
    return std::nullopt;
}

const ListedFunction& choose_function(const Program& program,
                                      const std::vector<ListedFunction>& functions,
                                      std::string name, const Lines& given,
                                      const Examples& examples, bool ask) {
    Lines names;
    for (const ListedFunction& function : functions) {
        names.emplace_back(function.name);
        const bool takes_all = !unknown_name(given, names_of(function, examples));
        if (name.empty() && takes_all && (!ask || functions.size() == 1)) {
            name = function.name;
        }
    }
    if (name.empty()) {
        const Sentence kind{"try.function", {{"functions", join(names, ", ")}}};
        name = ask ? plain_word(ask_for(program, program.messages.say("try.function-word"), kind,
                                        names[0]))
                   : names[0];
    }
    const auto found = std::find(names.begin(), names.end(), name);
    if (found == names.end()) {
        throw Refusal{
            {"try.no-such-function", {{"word", as_typed(name)}, {"functions", join(names, ", ")}}}};
    }
    return functions[found - names.begin()];
}

// Some headers promise what a function is never asked, and right code may then do anything.
void refuse_broken_promise(const calls::Call& call, const std::string& kit) {
    const Json promises = read_json(kit + "/stages/support/programs/tracer/promises.json");
    const std::string function = call.function().name;
    const calls::Parts arguments = call.arguments();
    if (arguments.empty() || arguments[0].board == nullptr) {
        return;
    }
    const Board& mines = *arguments[0].board;
    const int row = call.number_called("row");
    const int col = call.number_called("col");
    const std::vector<Filling> facts{{"function", function}, {"cell", trace::cell_text(row, col)}};
    if (row < 1 || col < 1 || row >= mines.height() - 1 || col >= mines.width() - 1) {
        if (is_among(function, words_of(promises["playable"]))) {
            throw Refusal{{"try.only-playable", facts}};
        }
    } else if (mines[row][col] == mine_cell && is_among(function, words_of(promises["no-mine"]))) {
        throw Refusal{{"try.never-a-mine", facts}};
    }
}

} // namespace

std::vector<ListedFunction> functions_of(const std::string& starter, const Stage& stage) {
    // Stage 14's function is given, so its starter does not define it.
    Lines headings = split(read_file(starter), '\n');
    std::erase_if(headings, [](const std::string& line) { return line.find_first_of(" /") == 0; });
    std::vector<ListedFunction> functions = all_functions();
    std::erase_if(functions, [&](const ListedFunction& function) {
        return function.stage != stage.id || !function.parse ||
               !contains(join(headings, "\n"), ' ' + std::string(function.name) + '(');
    });
    if (functions.empty()) {
        throw Refusal{{"try.no-functions", {{"stage", stage.id}}}};
    }
    return functions;
}

CallRequest choose_call(const Program& program, const Stage& stage, const Lines& words, bool ask) {
    const Workspace& workspace = program.workspace;
    const Examples examples = Examples::fixed(workspace.kit);
    std::string function_name;
    Lines given; // each as name=text
    for (const std::string& typed : words) {
        const std::string word =
            contains(typed, "=") ? typed : replaced(typed, utf8(U'\uFF1D'), "=");
        if (contains(word, "=")) {
            given.push_back(plain_word(name_in(word)) + word.substr(word.find('=')));
        } else if (&typed == words.data()) {
            function_name = plain_word(word);
        } else {
            throw Refusal{{"try.needs-name", {{"word", as_typed(word)}}}};
        }
    }
    ask = ask && given.empty();

    const std::vector<ListedFunction> functions = functions_of(workspace.starter(stage), stage);
    const ListedFunction& function =
        choose_function(program, functions, function_name, given, examples, ask);
    const Lines names = names_of(function, examples);
    if (const std::optional<std::string> name = unknown_name(given, names)) {
        throw Refusal{{"try.no-such-argument",
                       {{"word", as_typed(*name)},
                        {"function", function.name},
                        {"names", join(names, ", ")}}}};
    }

    TypedArguments typed([&](const std::string& name, const char* kind, const Refusal* refused) {
        if (refused != nullptr && !ask) {
            throw Refusal(*refused);
        }
        const std::string example = examples.text_for(function, name, kind);
        if (ask) {
            return ask_for(program, name, refused == nullptr ? Sentence{kind} : refused->why,
                           example);
        }
        return text_given(given, name).value_or(example);
    });
    refuse_broken_promise(*function.call_on(typed), workspace.kit);

    CallRequest request = request_for(program, stage);
    request.function = function.name;
    request.arguments = typed.words();
    return request;
}

CallRequest request_for(const Program& program, const Stage& stage) {
    const Workspace& workspace = program.workspace;
    CallRequest request{.stage = stage,
                        .source = read_file(workspace.source(stage)),
                        .module = workspace.student_module(stage.id),
                        .traced = traced_module(workspace, stage),
                        .earlier_modules = {},
                        .work = workspace.build + "/tracing",
                        .function = {},
                        .arguments = {}};
    for (const std::string& id : workspace.layout["stages"].keys()) {
        if (id != stage.id) {
            request.earlier_modules.push_back(id + '=' + workspace.given_module(id));
        }
    }
    return request;
}

std::string words_for(const CallRequest& request) {
    Lines words{request.stage.number(), request.function};
    for (const std::string& argument : request.arguments) {
        const bool is_board = argument.starts_with("shown=") || argument.starts_with("board=");
        const std::string word = printable(is_board ? replaced(argument, "*", ".") : argument);
        const bool plain = word.find_first_of(" \"'`$&|;,<>()[]{}*?!#~^%\\") == std::string::npos;
        if (word == "shown=") {
            continue;
        }
        if (plain) {
            words.push_back(word);
        } else if (platform::is_windows()) {
            words.push_back('"' + replaced(word, "\"", "\\\"") + '"');
        } else {
            words.push_back('\'' + replaced(word, "'", "'\\''") + '\'');
        }
    }
    return join(words, " ");
}

void offer_command(const Program& program, const char* key, const std::string& words) {
    const std::string coach = program.workspace.program_command("coach");
    platform::print(program.messages.say(key) + "\n  " + coach + ' ' + words + '\n');
}

} // namespace sweep::tracer
