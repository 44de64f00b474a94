#include "game/level_menu.hpp"

#include "base/text.hpp"
#include "game/guard.hpp"

#include <climits>

namespace sweep::game {
namespace {

struct NamedLevel {
    const char* choice;
    const char* name;
    const char* key;
};

constexpr NamedLevel named_levels[] = {
    {"1", "easy", "game.level.easy"},
    {"2", "medium", "game.level.medium"},
    {"3", "hard", "game.level.hard"},
};

std::vector<Filling> facts_of(const Level& level) {
    return {{"rows", level.rows}, {"cols", level.cols}, {"mines", level.mine_count}};
}

std::optional<Level> custom_level_from(std::string text) {
    for (const char* separator : {",", "x", "X", "\t"}) {
        text = replaced(text, separator, " ");
    }
    std::vector<int> numbers;
    for (const std::string& word : split_at_blanks(text)) {
        const std::optional<std::uint64_t> number = whole_number(word);
        if (!number || *number > INT_MAX) {
            return std::nullopt;
        }
        numbers.push_back(static_cast<int>(*number));
    }
    return numbers.size() == 3 ? custom_level(numbers[0], numbers[1], numbers[2]) : std::nullopt;
}

void print_level_menu(Console& console) {
    console.out << '\n';
    for (const NamedLevel& named : named_levels) {
        if (const std::optional<Level> level = level_from(console, named.name)) {
            console.out << "  " << named.choice << "  "
                        << padded(console.messages.say(named.key), 8)
                        << console.line("game.level.size", facts_of(*level));
        }
    }
    console.out << "  4  " << console.line("game.level.custom");
}

std::string ask(Console& console, const Sentence& question) {
    console.out << console.messages.say(question);
    std::string answer;
    std::getline(console.in, answer);
    console.quit_if_asked(answer);
    return as_word(answer);
}

} // namespace

std::optional<Level> level_from(const Console& console, const std::string& text) {
    const Guard guard;
    const std::string word = as_word(text);
    for (const NamedLevel& named : named_levels) {
        const std::optional<Level> level = level_named(named.name);
        if (word == named.choice || word == named.name || console.names(word, {named.key}) ||
            (level && console.names(word, {"game.level.size", facts_of(*level)}))) {
            return level;
        }
    }
    const std::optional<Level> students_own = level_named(word);
    return students_own ? students_own : custom_level_from(word);
}

Level ask_for_level(Console& console, const Level& last) {
    print_level_menu(console);
    while (true) {
        std::string answer = ask(console, {"game.level.ask", facts_of(last)});
        if (answer == "4" || console.names(answer, {"game.level.custom"})) {
            answer = ask(console, {"game.level.ask-custom"});
        }
        if (answer.empty()) {
            return last;
        }
        if (const std::optional<Level> level = level_from(console, answer)) {
            return *level;
        }
        console.out << console.line("game.level.refused", level_limits());
    }
}

std::vector<Filling> level_limits() {
    return {{"max_rows", max_rows}, {"max_cols", max_cols}};
}

} // namespace sweep::game
