#include "player/named_keys.hpp"

#include <algorithm>
#include <functional>

namespace sweep::player {
namespace {

constexpr std::size_t longest_key = 8;
constexpr std::size_t most_words = 24;
constexpr std::size_t most_keys = 8;

bool is_letter(char symbol) {
    return (symbol >= 'a' && symbol <= 'z') || (symbol >= 'A' && symbol <= 'Z');
}

// The latest first, since a prompt stands at the end.
Lines words_on(const Lines& screens) {
    std::string text = join(plain_lines(join(screens, "\n")), " ");
    std::replace_if(text.begin(), text.end(), std::not_fn(is_letter), ' ');
    const Lines all = split(text, ' ');
    Lines words;
    for (auto word = all.rbegin(); word != all.rend() && words.size() < most_words; ++word) {
        if (!word->empty() && word->size() <= longest_key) {
            add_once(words, *word);
        }
    }
    return words;
}

} // namespace

Lines named_keys(Player& player, const Lines& screens, const Lines& before,
                 const std::string& pattern, int deal) {
    const auto reply_to = [&](const std::string& key) {
        return player.run(deal, before + Lines{replaced(pattern, "{}", key)}).reply();
    };
    const Lines words = words_on(screens);
    const Reply to_letter = reply_to("z");
    if (to_letter.end == Reply::spins) {
        return {}; // it reads a number here
    }
    const Reply to_word = reply_to("zzzz");
    Lines tries;
    for (const std::string& word : words) {
        add_once(tries, word.substr(0, 1));
    }
    for (const std::string& word : words) {
        add_once(tries, word);
    }
    Lines keys;
    for (auto key = tries.begin(); key != tries.end() && keys.size() < most_keys; ++key) {
        if (reply_to(*key).text != (key->size() == 1 ? to_letter : to_word).text) {
            keys.push_back(*key);
        }
    }
    return keys;
}

} // namespace sweep::player
