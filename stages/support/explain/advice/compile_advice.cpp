#include "explain/advice/compile_advice.hpp"

#include "base/platform/platform.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>

namespace sweep::compiling {
namespace {

constexpr int farthest = 100; // in tokens, from the compiler's place to a match
constexpr std::size_t most_matches = 50;

// "count_mines" for "int sweep::count_mines(const Board&)", and "set" for "std::set<int>".
std::string bare_name(std::string name) {
    name = name.substr(0, name.find('('));
    name = name.ends_with('>') ? name.substr(0, name.find('<')) : name;
    return name.substr(name.find_last_of(": &") + 1);
}

// "string" for "const std::string&", as in a Name.
std::string bare_type(std::string type) {
    for (const char* part :
         {"const ", " const", "std::", "class ", "struct ", "enum ", " &", "&"}) {
        type = replaced(type, part, "");
    }
    return type;
}

// How one line is indented beside another. Nothing if that depends on the width of a tab.
const char* indent_beside(const Tokens& tokens, int line, int other_line) {
    const auto blanks = [&](int number) {
        const std::size_t start = tokens.start_of_line(number);
        const std::size_t end = tokens.source().find_first_not_of(" \t", start);
        return tokens.source().substr(start, end - start);
    };
    if (blanks(other_line).starts_with(blanks(line))) {
        return "no deeper";
    }
    return blanks(line).starts_with(blanks(other_line)) ? "deeper" : "";
}

// Tries rules on one diagnostic, as if it were about one file.
class RuleTester {
public:
    RuleTester(const Diagnostic& diagnostic, const Program& program, int file)
        : diagnostic_(diagnostic), program_(program), sets_(program.table()["sets"]), file_(file),
          code_(program.files()[file]), tokens_(code_.tokens()) {
        const std::size_t offset =
            tokens_.start_of_line(diagnostic.line) + std::max(diagnostic.column - 1, 0);
        for (int at = 1; at <= tokens_.last() && tokens_[at].line <= diagnostic.line; ++at) {
            line_first_ = tokens_[at].line < diagnostic.line ? at + 1 : line_first_;
            line_last_ = at;
            reported_ = tokens_[at].offset <= offset || at == line_first_ ? at : reported_;
        }
        if (diagnostic.line == 0) { // a linker's error may be about any line
            line_last_ = tokens_.last();
        } else if (line_first_ <= line_last_) {
            line_first_ = std::max(line_first_, reported_ - farthest);
            line_last_ = std::min(line_last_, reported_ + farthest);
        }
    }

    std::optional<Advice> apply(const Json& rule) const {
        std::vector<Match> matches(1);
        narrow_by_words(matches, rule["says"], {diagnostic_.message});
        narrow_by_words(matches, rule["note"], diagnostic_.notes);
        for (const char* scope : {"code", "above", "file"}) {
            narrow_by_code(matches, rule[scope], scope);
        }
        for (Match& match : matches) {
            choose_caret(match);
            add_match_facts(match);
            program_.add_facts(file_, match.caret > 0 ? match.caret : reported_, match.slots);
            if (count_holding(rule["if"], match.slots) == rule["if"].keys().size() &&
                count_holding(rule["unless"], match.slots) == 0) {
                Sentence sentence{"advice." + rule["advice"].text()};
                for (const auto& [slot, text] : match.slots) {
                    sentence.fillings.emplace_back(
                        slot, shortened(printable(platform::as_utf8(text)), 160));
                }
                return Advice{sentence, place_of(match)};
            }
        }
        return std::nullopt;
    }

    Place place_of(const Match& match) const {
        if (match.caret == 0) {
            const Token& token = tokens_[reported_];
            const bool is_marked = diagnostic_.column > 0 && token.line == diagnostic_.line;
            return {diagnostic_.file, diagnostic_.line, token.offset,
                    is_marked ? token.text.size() : 0};
        }
        const Token& first = tokens_[match.caret];
        const Token& last = tokens_[match.caret_end - 1];
        const std::size_t end = last.offset + last.text.size();
        return match.after_caret ? Place{file_, first.line, end, 1}
                                 : Place{file_, first.line, first.offset, end - first.offset};
    }

private:
    void narrow_by_words(std::vector<Match>& matches, const Json& patterns,
                         const Lines& texts) const {
        if (patterns.items().empty() || matches.empty()) {
            return;
        }
        Slots& slots = matches.front().slots;
        for (const std::string& pattern : expanded(patterns, sets_)) {
            for (const std::string& text : texts) {
                if (fits_words(pattern, text, slots)) {
                    for (auto& [slot, filling] : slots) {
                        filling = slot == "name"                ? bare_name(filling)
                                  : among(slot, "from to type") ? bare_type(filling)
                                                                : filling;
                    }
                    return;
                }
            }
        }
        matches.clear();
    }

    // Keeps the ways in which a pattern fits too, those nearest to the compiler's place first.
    void narrow_by_code(std::vector<Match>& matches, const Json& patterns,
                        const std::string& scope) const {
        if (patterns.items().empty()) {
            return;
        }
        std::vector<Match> kept;
        const int first = scope == "code" ? line_first_ - farthest : 0;
        const int last = scope == "file" ? tokens_.last() : line_last_;
        for (const Match& match : matches) {
            for (const Json& pattern : patterns.items()) {
                for (Match found :
                     find_code(pattern.text(), code_, sets_, match.slots, first, last)) {
                    const bool is_on_line = found.last >= line_first_ && found.first <= line_last_;
                    if (found.caret == 0) {
                        found = {found.slots, found.first,     found.last,
                                 match.caret, match.caret_end, match.after_caret};
                    }
                    if (scope != "code" || is_on_line) {
                        keep_if_near(kept, found);
                    }
                }
            }
        }
        matches = kept;
    }

    void keep_if_near(std::vector<Match>& kept, const Match& found) const {
        const auto distance = [&](const Match& match) {
            return std::max({0, match.first - reported_, reported_ - match.last});
        };
        const auto is_farther = [&](const Match& other) {
            return distance(other) > distance(found);
        };
        kept.insert(std::find_if(kept.begin(), kept.end(), is_farther), found);
        if (kept.size() > most_matches) {
            kept.pop_back();
        }
    }

    void add_match_facts(Match& match) const {
        const bool covers = match.first <= reported_ && reported_ <= match.last;
        const bool has_no_column = diagnostic_.column == 0 && match.last >= line_first_;
        match.slots["message"] = diagnostic_.message;
        match.slots["on_one_line"] = yes_if(tokens_[match.first].line == tokens_[match.last].line);
        match.slots["error_in_function"] =
            yes_if(code_.function_around(reported_) == code_.function_around(match.caret));
        match.slots["elsewhere"] = diagnostic_.elsewhere;
        match.slots["matched"] = tokens_.text(match.first, match.last + 1);
        match.slots["at_place"] = yes_if(covers || has_no_column);
        match.slots["indent"] =
            indent_beside(tokens_, tokens_[match.caret].line, tokens_[match.first].line);
        match.slots["crosses_lines"] =
            yes_if(tokens_.starts_line(match.caret_end) && match.after_caret);
    }

    // Where no pattern has placed the caret, it goes under the name that the advice is about.
    void choose_caret(Match& match) const {
        if (match.caret > 0 || diagnostic_.line == 0) {
            return;
        }
        for (int at = line_first_; at <= line_last_; ++at) {
            const bool is_nearer =
                match.caret == 0 || std::abs(at - reported_) < std::abs(match.caret - reported_);
            if (tokens_[at].text == match.slots["name"] && is_nearer) {
                match.caret = at;
                match.caret_end = at + 1;
            }
        }
    }

    // Each condition names a slot, and the patterns of which it must fit one.
    std::size_t count_holding(const Json& conditions, Slots& slots) const {
        const auto holds = [&](const std::string& slot) {
            const Lines patterns = expanded(split(conditions[slot].text(), '|'), sets_);
            return !slots[slot].empty() &&
                   std::any_of(patterns.begin(), patterns.end(), [&](const std::string& pattern) {
                       return fits_words(pattern, slots[slot], slots);
                   });
        };
        return std::count_if(conditions.keys().begin(), conditions.keys().end(), holds);
    }

    const Diagnostic& diagnostic_;
    const Program& program_;
    const Json& sets_;
    int file_;
    const Code& code_;
    const Tokens& tokens_;
    int line_first_ = 1; // the tokens of the diagnostic's line
    int line_last_ = 0;
    int reported_ = 0; // the token at its column
};

} // namespace

Advice advice_for(const Diagnostic& diagnostic, const Program& program) {
    std::vector<RuleTester> testers;
    for (int file = 0; file < static_cast<int>(program.files().size()); ++file) {
        if (diagnostic.file == file || diagnostic.file < 0) {
            testers.emplace_back(diagnostic, program, file);
        }
    }
    const char* list = !diagnostic.is_error  ? "warnings"
                       : diagnostic.file < 0 ? "linker"
                                             : "errors";
    for (const Json& rule : program.table()[list].items()) {
        for (const RuleTester& tester : testers) {
            if (const auto advice = tester.apply(rule)) {
                return *advice;
            }
        }
    }
    return {{}, testers.front().place_of({})};
}

std::vector<Advice> review_advice(const std::string& log, const Program& program) {
    Diagnostic whole_file;
    whole_file.message = log;
    std::vector<Advice> found;
    Lines given;
    for (const Json& rule : program.table()["review"].items()) {
        const std::string& name = rule["advice"].text();
        for (int file = 0; file < static_cast<int>(program.files().size()); ++file) {
            if (is_among(name, given)) {
                break;
            }
            if (const auto advice = RuleTester(whole_file, program, file).apply(rule)) {
                found.push_back(*advice);
                given.push_back(name);
            }
        }
    }
    return found;
}

} // namespace sweep::compiling
