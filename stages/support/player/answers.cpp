#include "player/answers.hpp"

#include <algorithm>

namespace sweep::player {
namespace {

constexpr std::size_t longest_key = 8;
constexpr std::size_t most_words = 24;
constexpr std::size_t most_keys = 8;

const Lines usual_answers{"", "1", "2", "0", "3", "n", "N", "y", "Y", "o", "r", "d"};

// A command may be written as \open.
bool is_letter(char symbol) {
    return (symbol >= 'a' && symbol <= 'z') || (symbol >= 'A' && symbol <= 'Z') || symbol == '\\';
}

// The latest first, since a prompt stands at the end. A single letter is a likely key anywhere.
Lines words_on(const Lines& screens) {
    std::string text = join(plain_lines(join(screens, "\n")), " ");
    std::replace_if(text.begin(), text.end(), std::not_fn(is_letter), ' ');
    const Lines all = split(text, ' ');
    Lines words;
    for (auto word = all.rbegin(); word != all.rend(); ++word) {
        const std::size_t longest = words.size() < most_words ? longest_key : 1;
        if (!word->empty() && word->size() <= longest) {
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

std::optional<std::string> find_answer(Player& player, const Run& asking,
                                       const std::function<bool(const std::string&)>& works) {
    const Reply& question = asking.reply();
    if (question.end != Reply::waits || player.is_surely_at_menu(question)) {
        return std::nullopt;
    }
    for (const std::string& answer : usual_answers) {
        if (works(answer)) {
            return answer;
        }
    }
    const Lines screens = player.manner.screens + Lines{question.text};
    for (const std::string& key :
         named_keys(player, screens, asking.lines(), "{}", asking.deal())) {
        if (!is_among(key, usual_answers) && works(key)) {
            return key;
        }
    }
    return std::nullopt;
}

std::optional<std::string> answer_that_leads(Player& player, const Run& asking,
                                             const std::function<bool(Run&)>& is_goal) {
    return find_answer(player, asking, [&](const std::string& answer) {
        Run answered = player.after(asking, answer);
        return is_goal(answered);
    });
}

} // namespace sweep::player
