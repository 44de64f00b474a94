#include "explain/advice/compile_patterns.hpp"

#include "source/declarators.hpp"

#include <algorithm>

namespace sweep::compiling {
namespace {

constexpr int longest_run = 120; // of tokens

struct Element {
    bool has_caret = false;
    bool is_negated = false;
    std::string slot;
    Lines choices;
};

Element read_element(std::string text, const Json& sets) {
    Element element;
    element.has_caret = text.starts_with('^');
    text.erase(0, element.has_caret ? 1 : 0);
    if (text.size() > 1 && text[0] == '{' && is_word_letter(text[1])) {
        element.slot = text.substr(1, text.find('}') - 1);
        text.erase(0, element.slot.size() + 2);
    }
    element.is_negated = text.starts_with('~');
    element.choices = expanded(split(text.substr(element.is_negated ? 1 : 0), '|'), sets);
    return element;
}

class Matcher {
public:
    Matcher(const std::string& pattern, const Code& code, const Json& sets)
        : code_(code), tokens_(code.tokens()), course_types_(expanded(sets["course-type"], sets)) {
        for (const std::string& text : split(pattern, ' ')) {
            elements_.push_back(read_element(text, sets));
        }
    }

    bool match(std::size_t index, int at, Match& found) const {
        if (index == elements_.size()) {
            return true;
        }
        const Element& element = elements_[index];
        std::vector<int> ends = ends_of(index, at);
        if (element.is_negated) {
            ends = ends.empty() ? std::vector{at + 1} : std::vector<int>{};
        }
        std::erase_if(ends, [&](int end) { return end > at + longest_run; });
        for (const int end : ends) {
            Match longer = found;
            if (!element.slot.empty()) {
                const std::string text = tokens_.text(at, end);
                if (longer.slots.emplace(element.slot, text).first->second != text) {
                    continue;
                }
            }
            if (!element.is_negated && end > at) {
                longer.first = longer.first > 0 ? longer.first : at;
                longer.last = end - 1;
            }
            if (element.has_caret) {
                longer.after_caret = end == at;
                longer.caret = end == at ? at - 1 : at;
                longer.caret_end = end;
            }
            if (match(index + 1, end, longer)) {
                found = longer;
                return true;
            }
        }
        return false;
    }

private:
    // Where a run of tokens may end that stays inside its brackets and its statement.
    std::vector<int> run_ends(int start, bool is_one_part) const {
        std::vector<int> ends(is_one_part ? 0 : 1, start);
        for (int at = start; at <= tokens_.last() && at < start + longest_run;) {
            const Token& token = tokens_[at];
            const bool opens_block = token.text == "{" && among(tokens_[at - 1].text, ") else do");
            if (among(token.text, is_one_part ? ", ; ) ] }" : "; ) ] }") || opens_block ||
                (at > start && tokens_[at - 1].in_directive && tokens_.starts_line(at))) {
                break;
            }
            at = after_brackets(tokens_, at);
            ends.push_back(at);
        }
        return ends;
    }

    // `board` is no operand in `board[1]`, unless the pattern itself goes on with that `[`.
    bool may_end_operand(std::size_t index, int end) const {
        const std::string& next = tokens_[end].text;
        if (!among(next, "( [ . -> ::")) {
            return true;
        }
        return index + 1 < elements_.size() && !elements_[index + 1].is_negated &&
               is_among(next, elements_[index + 1].choices);
    }

    // A pattern's `Board` means the type. A student's array may have that name too.
    bool is_namesake(int at) const {
        if (!is_among(tokens_[at].text, course_types_) || tokens_[at + 1].text == "::") {
            return false;
        }
        const Name* name = code_.find(tokens_[at].text, at);
        return name == nullptr || name->kind != Name::Kind::type ||
               among(tokens_[at - 1].text, ". ->");
    }

    std::vector<int> ends_of(std::size_t index, int at) const {
        const Token& token = tokens_[at];
        std::vector<int> ends;
        for (const std::string& choice : elements_[index].choices) {
            if (choice == "..." || choice == "<part>") {
                return run_ends(at, choice == "<part>");
            }
            if (choice == "<gap>" || (choice == "<line-end>" && tokens_.starts_line(at))) {
                ends.push_back(at);
            }
            if (choice.size() < 3 || choice.front() != '<' || choice.back() != '>') {
                ends.insert(ends.end(), choice == token.text && !is_namesake(at) ? 1 : 0, at + 1);
                continue;
            }
            const std::string kind = choice.substr(1, choice.size() - 2);
            if (kind == token.kind || kind == token.role) {
                ends.push_back(at + 1);
            }
            for (const Operand& operand : operands_at(at)) {
                Slots none;
                const bool fits =
                    kind == "const" ? operand.is_const : fits_words(kind, operand.type, none);
                if (fits && may_end_operand(index, operand.end)) {
                    ends.push_back(operand.end);
                }
            }
        }
        return ends;
    }

    const std::vector<Operand>& operands_at(int at) const {
        const auto found = operands_.find(at);
        return found != operands_.end() ? found->second : operands_[at] = code_.operands_at(at);
    }

    const Code& code_;
    const Tokens& tokens_;
    Lines course_types_;
    std::vector<Element> elements_;
    mutable std::map<int, std::vector<Operand>> operands_;
};

} // namespace

Lines expanded(const Json& list, const Json& sets) {
    Lines choices;
    for (const Json& item : list.items()) {
        const bool is_set = item.text().size() > 1 && item.text().starts_with('@');
        const Lines members =
            is_set ? expanded(sets[item.text().substr(1)], sets) : Lines{item.text()};
        choices.insert(choices.end(), members.begin(), members.end());
    }
    return choices;
}

bool fits_words(std::string_view pattern, std::string_view text, Slots& slots) {
    const auto is_slot = [&] {
        return pattern.size() > 1 && pattern[0] == '{' && is_word_letter(pattern[1]);
    };
    for (; !pattern.empty() && pattern[0] != '*' && !is_slot(); pattern.remove_prefix(1)) {
        if (!text.starts_with(pattern[0])) {
            return false;
        }
        text.remove_prefix(1);
    }
    if (pattern.empty()) {
        return text.empty();
    }
    const std::size_t length = is_slot() ? pattern.find('}') + 1 : 1;
    const std::size_t most = std::min(text.size(), is_slot() ? text.find('\'') : text.size());
    for (std::size_t taken = 0; taken <= most; ++taken) {
        if (fits_words(pattern.substr(length), text.substr(taken), slots)) {
            if (is_slot()) {
                slots[std::string(pattern.substr(1, length - 2))] = text.substr(0, taken);
            }
            return true;
        }
    }
    return false;
}

std::vector<Match> find_code(const std::string& pattern, const Code& code, const Json& sets,
                             const Slots& slots, int first, int last) {
    const Matcher matcher(pattern, code, sets);
    std::vector<Match> matches;
    for (int at = std::max(first, 0); at <= last; ++at) {
        Match match{slots};
        if (matcher.match(0, at, match)) {
            matches.push_back(match);
        }
    }
    return matches;
}

} // namespace sweep::compiling
