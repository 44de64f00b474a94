#include "game/settings.hpp"

#include <chrono>

namespace sweep::game {
namespace {

// Short, so that it is easy to type again.
std::uint64_t fresh_seed() {
    const auto ticks = std::chrono::system_clock::now().time_since_epoch().count();
    return hash_of(std::to_string(ticks)) % 1'000'000;
}

std::uint64_t seed_in(const std::string& word) {
    const std::optional<std::uint64_t> seed = whole_number(word);
    if (!seed) {
        throw Refusal{{"game.bad-seed", {{"word", as_typed(word)}}}};
    }
    return *seed;
}

} // namespace

Settings read_settings(const Program& program) {
    Settings settings;
    settings.seed = fresh_seed();
    const Lines& words = program.arguments;
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::string word = words[index];
        const std::string name = word.substr(0, word.find('='));
        const auto value = [&] {
            if (name != word) {
                return word.substr(name.size() + 1);
            }
            if (++index == words.size()) {
                throw Refusal{{"game.needs-value", {{"option", name}}}};
            }
            return words[index];
        };
        if (word == "--help" || word == "-h") {
            settings.help = true;
        } else if (word == "--no-guess") {
            settings.no_guess = true;
        } else if (name == "--seed") {
            settings.seed = seed_in(value());
            settings.seed_was_chosen = true;
        } else if (name == "--level") {
            settings.level = value();
        } else {
            throw Refusal{{"program.unknown-option", {{"word", as_typed(word)}}}};
        }
    }
    return settings;
}

} // namespace sweep::game
