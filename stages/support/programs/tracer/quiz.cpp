#include "tracer/quiz.hpp"

#include "base/drawing.hpp"
#include "base/files.hpp"
#include "base/platform/platform.hpp"
#include "base/typing.hpp"
#include "source/traced_copy.hpp"
#include "tracer/choosing.hpp"
#include "tracer/examples.hpp"

#include <algorithm>
#include <cctype>
#include <ctime>
#include <map>

namespace sweep::tracer {
namespace {

constexpr int wanted_questions = 3;
constexpr int most_calls_tried = 9;

struct Exercise {
    CallRequest request;
    std::string given; // the call, its boards and what else the reader must know
    std::vector<Question> questions;

    int worth() const {
        return static_cast<int>(
            std::count_if(questions.begin(), questions.end(),
                          [](const Question& question) { return !needs_no_reading(question); }));
    }
};

std::string describe_call(const CallRequest& request, const CallResult& call,
                          const Messages& messages) {
    Scene scene = call.before;
    const std::string values = messages.say("{values}", scene.problem.fillings);
    scene.call.clear();
    scene.problem = {};
    std::string text = wrapped(call.before.call, 2) + draw(scene, messages, true);
    text = trimmed_right(text) + '\n' + wrapped(values, 2);
    if (const auto in = text_given(request.arguments, "in")) {
        const std::string lines = '"' + replaced(*in, ";", "\", \"") + '"';
        text += wrapped(messages.say("question.input", {{"lines", lines}}), 2);
    }
    if (const auto now = text_given(request.arguments, "now")) {
        text += wrapped(messages.say("question.clock", {{"seconds", *now}}), 2);
    }
    Lines draws;
    for (const trace::Step& step : call.trace.steps) {
        if (step.kind == trace::Step::draw) {
            draws.push_back(std::to_string(step.drawn));
        }
    }
    if (!draws.empty()) {
        text += wrapped(messages.say("question.draws", {{"draws", join(draws, ", ")}}), 2);
    }
    return text;
}

// Each function in turn, on a move that does much, then an ordinary one, then one to refuse.
// `request` lacks only its function and arguments.
std::vector<CallRequest> draw_calls(CallRequest request,
                                    const std::vector<ListedFunction>& functions,
                                    const std::string& kit, std::uint64_t seed) {
    Random random(seed);
    std::vector<CallRequest> calls;
    for (int turn = 0; turn < most_calls_tried; ++turn) {
        const ListedFunction& function = functions[functions.size() - 1 - turn % functions.size()];
        request.function = function.name;
        request.arguments =
            Examples::drawn(kit, turn / functions.size() % 3, random).arguments_for(function);
        calls.push_back(request);
    }
    return calls;
}

// Gives what the call of that index did, or nothing if it is to be left out.
using Follower = std::function<std::optional<CallResult>(std::size_t)>;

// As few calls as give enough questions.
std::vector<Exercise> set_exercises(const std::vector<CallRequest>& calls, const Follower& follow,
                                    const Messages& messages) {
    std::vector<Exercise> tried; // the one with most worth first
    Lines asked;
    int worth = 0;
    for (std::size_t turn = 0; turn < calls.size() && worth < wanted_questions; ++turn) {
        const std::optional<CallResult> call = follow(turn);
        if (!call) {
            continue;
        }
        Exercise exercise{calls[turn], describe_call(calls[turn], *call, messages),
                          questions_on(*call)};
        const auto is_same = [&](const Exercise& other) { return other.given == exercise.given; };
        if (std::any_of(tried.begin(), tried.end(), is_same)) {
            continue;
        }
        // One question with one answer is asked once, whatever the board.
        std::erase_if(exercise.questions, [&](const Question& question) {
            asked.push_back(messages.say(question.text) + question.answer);
            return !needs_no_reading(question) &&
                   std::count(asked.begin(), asked.end(), asked.back()) > 1;
        });
        if (!exercise.questions.empty()) {
            worth += exercise.worth();
            const auto is_worth_less = [&](const Exercise& other) {
                return other.worth() < exercise.worth();
            };
            tried.insert(std::find_if(tried.begin(), tried.end(), is_worth_less), exercise);
        }
    }

    std::vector<Exercise> chosen;
    int count = 0;
    int spare = wanted_questions - worth;
    for (Exercise& exercise : tried) {
        std::erase_if(exercise.questions, [&](const Question& question) {
            return needs_no_reading(question) && spare-- <= 0;
        });
        if (count < wanted_questions && !exercise.questions.empty()) {
            count += static_cast<int>(exercise.questions.size());
            chosen.push_back(std::move(exercise));
        }
    }
    return chosen;
}

// A count of lines or reads is often the same on every board. So a sheet ends with a question
// whose answer lies in its own board, on the first call from `turn` on that has one.
void ask_about_a_board(std::vector<Exercise>& exercises, const std::vector<CallRequest>& calls,
                       std::size_t turn, const Follower& follow, const Messages& messages) {
    for (; turn < calls.size(); ++turn) {
        const std::optional<CallResult> call = follow(turn);
        if (const auto question = call ? question_on_result(*call) : std::nullopt) {
            const std::string given = describe_call(calls[turn], *call, messages);
            const auto is_same = [&](const Exercise& other) { return other.given == given; };
            const auto same = std::find_if(exercises.begin(), exercises.end(), is_same);
            if (same == exercises.end()) {
                exercises.push_back({calls[turn], given, {*question}});
                return;
            }
            if (!needs_no_reading(same->questions.back())) {
                same->questions.push_back(*question);
                return;
            }
        }
    }
}

Json json_of(const std::vector<Exercise>& exercises, const Messages& messages) {
    Json all = Json::array();
    for (const Exercise& exercise : exercises) {
        Json questions = Json::array();
        for (const Question& question : exercise.questions) {
            Json entry = Json::object().set("text", messages.say(question.text));
            entry.set("needs_reading", !needs_no_reading(question));
            questions.add(entry.set("answer", question.answer));
        }
        all.add(Json::object().set("given", exercise.given).set("questions", questions));
    }
    return all;
}

// "(2, 3)" and "2 3" are one answer, and so are "MoveCheck::ok" and "ok".
Lines words_of(std::string answer) {
    for (const char* prefix : {"MoveCheck::", "Outcome::", "std::", "Position", "Level"}) {
        answer = replaced(answer, prefix, "");
    }
    answer = plain_word(answer);
    for (char& letter : answer) {
        const bool counts = letter == '-' || letter == '_' || (letter > 0 && std::isalnum(letter));
        letter = counts ? letter : ' ';
    }
    return split_at_blanks(answer);
}

} // namespace

int quiz(const Program& program, const Stage& stage, const Lines& words) {
    const auto seed = static_cast<std::uint64_t>(std::time(nullptr));
    const std::vector<CallRequest> calls = draw_calls(
        request_for(program, stage), functions_of(program.workspace.starter(stage), stage),
        program.workspace.kit, words.empty() ? seed : hash_of(words[0]));
    const std::vector<Exercise> exercises = set_exercises(
        calls, [&](std::size_t turn) { return trace_function(calls[turn]); }, program.messages);
    if (exercises.empty()) {
        throw Refusal{{"quiz.none", {{"stage", stage.id}}}};
    }
    platform::print("\n");
    program.tell("quiz.begin", {{"file", stage.file()}});
    for (const Exercise& exercise : exercises) {
        platform::print('\n' + exercise.given);
        bool all_right = true;
        for (const Question& question : exercise.questions) {
            platform::print('\n' + wrapped(program.messages.say(question.text)) + "> ");
            const std::optional<std::string> typed = read_typed_line();
            if (!typed) {
                platform::print("\n");
                return 0;
            }
            const bool right = words_of(*typed) == words_of(question.answer);
            program.tell(right ? "quiz.right" : "quiz.wrong", {{"answer", question.answer}});
            platform::print(right ? "" : wrapped(program.messages.say(question.reason)));
            all_right = all_right && right;
        }
        if (!all_right) {
            offer_command(program, "try.watch", "trace " + words_for(exercise.request));
        }
    }
    return 0;
}

int write_questions(const Options& options) {
    const std::string kit = options.value("--kit");
    const Messages messages(kit, options.value("--language"));
    const Stage stage{options.value("--stage"), {}, name_of(options.value("--source"))};
    const CallRequest request{stage,
                              read_file(options.value("--source")),
                              options.value("--module"),
                              options.value("--module"),
                              options.values("--earlier"),
                              ".",
                              {},
                              {}};
    if (options.has("--copy")) {
        write_file(options.value("--questions"),
                   source::traced_copy(source::Outline(request.source), stage.file_name()));
        return 0;
    }
    const std::string starter = checks_in(kit + "/stages/" + stage.id) + "/starter.txt";
    std::vector<ListedFunction> functions;
    std::vector<CallRequest> calls;
    try {
        functions = functions_of(starter, stage);
        calls = draw_calls(request, functions, kit, std::stoull(options.value("--seed")));
    } catch (const Refusal&) { // NOLINT(bugprone-empty-catch): no function can be called like this
    }
    if (!options.has("--record")) {
        std::string records;
        for (const CallRequest& call : calls) {
            put_field(records, record_function(call));
        }
        write_file(options.value("--questions"), records);
        return 0;
    }

    const std::string bytes = read_file(options.value("--record"));
    FieldReader fields(bytes);
    std::vector<std::string_view> records(calls.size());
    std::generate(records.begin(), records.end(), [&] { return fields.view(); });
    std::map<std::size_t, std::optional<CallResult>> followed;
    bool all_right = true;
    const auto follow = [&](std::size_t turn) {
        if (!followed.contains(turn)) {
            followed[turn] =
                believe_record(calls[turn], records[turn], options.value("--reference"));
        }
        all_right = all_right && followed[turn];
        return followed[turn];
    };
    std::vector<Exercise> exercises = set_exercises(calls, follow, messages);
    ask_about_a_board(exercises, calls, functions.size(), follow, messages);
    Json result = Json::object().set("exercises", json_of(exercises, messages));
    write_file(options.value("--questions"), result.set("all_right", all_right).dump());
    return 0;
}

} // namespace sweep::tracer
