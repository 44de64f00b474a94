// How the checks of stage 07 tell messages apart, in any language. You need not read this.
//
// A message is what a reply says beyond the usual reply in its place, which has the prompt.
// Digits are left out, so that a move's number or an echo of its cell is no message.
#pragma once

#include "scripted_game.hpp"

inline Lines parts_of(std::string text, char separator) {
    std::erase_if(text, [](char letter) { return letter >= '0' && letter <= '9'; });
    Lines parts;
    for (const std::string& part : split(text, separator)) {
        parts.push_back(trimmed(part));
    }
    std::erase(parts, "");
    return parts;
}

inline Lines words_of(const Reply& reply) {
    return parts_of(replaced(replaced(reply.said, "\n", " "), "\t", " "), ' ');
}

// An unfinished last line is a prompt.
inline Lines sentences_of(const Reply& reply) {
    return parts_of(reply.said.substr(0, reply.said.rfind('\n') + 1), '\n');
}

inline Lines beyond(Lines parts, const Lines& usual) {
    for (const std::string& part : usual) {
        if (const auto same = std::find(parts.rbegin(), parts.rend(), part); same != parts.rend()) {
            parts.erase(std::next(same).base());
        }
    }
    return parts;
}

struct Message {
    Message(const Reply& reply, const Reply& usual)
        : words(beyond(words_of(reply), words_of(usual))),
          sentences(beyond(sentences_of(reply), sentences_of(usual))) {}

    bool is_there() const { return !words.empty(); }
    bool differs_from(const Message& other) const { return words != other.words; }

    // Only whole sentences count, and all of them: messages may share a phrase or a line.
    bool is_said_in(const Reply& reply) const {
        return !sentences.empty() && beyond(sentences, sentences_of(reply)).empty();
    }

    // One message may also begin as another does, and go on to give details.
    bool runs_on_into(const Message& other) const {
        return !other.sentences.empty() && sentences.size() > other.sentences.size() &&
               std::equal(other.sentences.rbegin(), other.sentences.rend(), sentences.rbegin());
    }

    Lines words;
    Lines sentences;
};

// A round, and the message for its last line, where a good move would have got none.
struct Exchange {
    explicit Exchange(const std::string& line, Lines before = {})
        : game(round_of(followed_by(before, line))),
          message(game.at_last(), round_of(followed_by(before, "1 1")).at_last()) {}

    ScriptedGame game;
    Message message;

    bool has_a_message(const char* problem) const {
        return game.holds(message.is_there(), problem);
    }

    bool differs_from(const Exchange& other, const char* problem) const {
        return compared(message.differs_from(other.message), problem, other, message);
    }

    bool leaves_out(const Exchange& other, const char* problem) const {
        return compared(!other.message.is_said_in(game.at_last()), problem, other, other.message);
    }

    bool stops_before(const Exchange& other, const char* problem) const {
        return compared(!message.runs_on_into(other.message), problem, other, other.message);
    }

private:
    static Lines followed_by(Lines lines, const std::string& line) {
        lines.push_back(line);
        return lines;
    }

    bool compared(bool claim, const char* problem, const Exchange& other,
                  const Message& wrong) const {
        const Sentence sentence{problem,
                                {{"line", string_literal(game.lines.back())},
                                 {"other", string_literal(other.game.lines.back())}}};

        return game.holds(claim, sentence, game.lines.size(),
                          wrong.sentences.empty() ? "" : wrong.sentences[0]);
    }
};
