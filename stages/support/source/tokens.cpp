#include "source/tokens.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <utility>

namespace sweep::source {
namespace {

constexpr std::size_t most_tokens = 8000; // a longer file gets only what the compiler says
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
constexpr std::string_view keywords =
    "auto bool break case catch char class const constexpr continue default delete do double else "
    "enum extern false float for friend goto if inline int long namespace new nullptr operator "
    "private public return short signed sizeof static struct switch template this throw true try "
    "typedef typename union unsigned using virtual void volatile while";

struct Piece {
    std::size_t length;
    const char* kind; // nothing for blanks and comments
};

Piece quoted_piece(std::string_view rest) {
    std::size_t end = 1;
    while (end < rest.size() && rest[end] != rest[0] && rest[end] != '\n') {
        end += rest[end] == '\\' ? 2 : 1;
    }
    if (end >= rest.size() || rest[end] == '\n') {
        return {std::min(end, rest.size()), "open-quote"};
    }
    const bool is_one =
        end == 2 || (rest[1] == '\\' && (end == 3 || among(rest.substr(2, 1), "0 x")));
    return {end + 1, rest[0] == '"' ? "text" : is_one ? "letter" : "letters"};
}

// One character beyond ASCII. A file that is not UTF-8 is taken to be GBK.
Piece foreign_piece(std::string_view rest, bool is_utf8) {
    const auto lead = static_cast<unsigned char>(rest[0]);
    const std::size_t utf8_length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    const std::size_t length = is_utf8 ? utf8_length : lead == 0xA0 ? 1 : 2;
    const std::string_view letter = rest.substr(0, length);
    if (among(letter, "\xA0 \xA1\xA1 \xC2\xA0 \xE3\x80\x80 \xEF\xBB\xBF") ||
        (letter >= "\xE2\x80\x80" && letter <= "\xE2\x80\x8F" && is_utf8)) {
        return {length, "invisible"};
    }
    const bool is_punctuation = is_utf8 ? lead == 0xEF || letter.starts_with("\xE3\x80") ||
                                              (letter >= "\xE2\x80\x98" && letter <= "\xE2\x80\x9D")
                                        : lead == 0xA1 || lead == 0xA3;
    return {length, is_punctuation ? "full-width" : "foreign"};
}

Piece first_piece(std::string_view rest, bool is_utf8) {
    const auto through = [&](std::string_view ending) {
        return std::min(rest.find(ending, 2), rest.size()) + ending.size();
    };
    if (rest.starts_with("//") || rest.starts_with("/*")) {
        return {through(rest[1] == '/' ? "\n" : "*/"), nullptr};
    }
    if (rest.starts_with("R\"(")) {
        return {through(")\""), "text"};
    }
    if (rest[0] == '"' || rest[0] == '\'') {
        return quoted_piece(rest);
    }
    if ((rest[0] & 0x80) != 0) {
        return foreign_piece(rest, is_utf8);
    }
    if (is_word_letter(rest[0])) {
        const bool is_number = rest[0] <= '9';
        std::size_t end = 1;
        while (end < rest.size() && (is_word_letter(rest[end]) ||
                                     (is_number && (rest[end] == '.' || rest[end] == '\'')))) {
            ++end;
        }
        return {end, is_number                              ? "number"
                     : among(rest.substr(0, end), keywords) ? "keyword"
                                                            : "word"};
    }
    const bool is_pair =
        among(rest.substr(0, 2), ":: -> ++ -- << >> <= >= == != && || += -= *= /= %= |= &=");
    return {is_pair ? 2U : 1U, rest[0] <= ' ' ? nullptr : "symbol"};
}

} // namespace

bool is_word_letter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
           (letter >= '0' && letter <= '9') || letter == '_';
}

bool among(std::string_view word, std::string_view words) {
    for (std::size_t at = 0; at < words.size();) {
        const std::size_t end = std::min(words.find(' ', at), words.size());
        if (words.substr(at, end - at) == word) {
            return true;
        }
        at = end + 1;
    }
    return false;
}

Tokens::Tokens(std::string source) : source_(std::move(source)) {
    source_.erase(0, source_.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    std::string lines; // whatever their endings were
    for (std::size_t at = 0; at < source_.size(); ++at) {
        if (source_.compare(at, 2, "\r\n") != 0) {
            lines += source_[at] == '\r' ? '\n' : source_[at];
            if (lines.back() == '\n') {
                line_starts_.push_back(lines.size());
            }
        }
    }
    source_ = lines;
    scan();
    pair_brackets();
}

const Token& Tokens::operator[](int index) const {
    return tokens_[index > 0 && index <= last() ? index : 0];
}

std::string Tokens::text(int first, int end) const {
    std::string result;
    for (int index = first; index < end; ++index) {
        const Token& before = (*this)[index - 1];
        const bool apart =
            index > first && before.offset + before.text.size() < (*this)[index].offset;
        result += (apart ? " " : "") + (*this)[index].text;
    }
    return result;
}

std::size_t Tokens::start_of_line(int line) const {
    return line >= 1 && line <= static_cast<int>(line_starts_.size()) ? line_starts_[line - 1]
                                                                      : source_.size();
}

bool Tokens::opens_namespace(int index) const {
    return (*this)[index - 1].text == "namespace" || (*this)[index - 2].text == "namespace";
}

void Tokens::scan() {
    const auto marks = [](const std::string& text) {
        return std::count(text.begin(), text.end(), '?');
    };
    const bool is_utf8 = marks(printable(source_)) == marks(source_);
    for (std::size_t at = 0; at < source_.size();) {
        const Piece piece = first_piece(std::string_view(source_).substr(at), is_utf8);
        if (piece.kind != nullptr) {
            const auto later = std::upper_bound(line_starts_.begin(), line_starts_.end(), at);
            Token token{source_.substr(at, piece.length), piece.kind, "", at,
                        static_cast<int>(later - line_starts_.begin())};
            const Token& before = tokens_.back();
            const bool goes_on = token.line == before.line || before.text == "\\";
            token.in_directive = goes_on ? before.in_directive : token.text == "#";
            tokens_.push_back(token);
        }
        if (tokens_.size() > most_tokens) {
            tokens_.resize(1);
            return;
        }
        at += piece.length;
    }
}

void Tokens::pair_brackets() {
    std::vector<int> open{0};
    int surplus = 0; // of opening braces
    const auto give_up_on_innermost = [&] {
        tokens_[open.back()].role = tokens_[open.back()].text == "{" ? "" : "unclosed";
        open.pop_back();
    };
    for (int index = 1; index <= last(); ++index) {
        Token& token = tokens_[index];
        token.parent = open.back();
        if (!token.in_directive && among(token.text, "( [ {")) {
            open.push_back(index);
            surplus += token.text == "{" ? 1 : 0;
        } else if (!token.in_directive && among(token.text, ") ] }")) {
            surplus -= token.text == "}" ? 1 : 0;
            const auto fits = [&] {
                return among(tokens_[open.back()].text + token.text, "() [] {}");
            };
            while (!fits() && among(tokens_[open.back()].text, token.text == "]" ? "" : "( [")) {
                give_up_on_innermost();
            }
            if (fits()) {
                token.partner = open.back();
                tokens_[open.back()].partner = index;
                open.pop_back();
            } else if (token.text != "}") {
                token.role = "unopened";
            }
        }
    }
    while (open.size() > 1) {
        give_up_on_innermost();
    }
    if (surplus != 0) {
        blame_a_brace(surplus > 0);
    }
}

// That of the line on which its statement began, where a condition takes several.
int Tokens::indent_of(int index) const {
    while (!starts_line(index) && index > 1) {
        --index;
        index = tokens_[index].text == ")" && tokens_[index].partner > 0 ? tokens_[index].partner
                                                                         : index;
    }
    const auto start = source_.begin() + static_cast<long>(start_of_line(tokens_[index].line));
    const auto end = source_.begin() + static_cast<long>(tokens_[index].offset);
    return static_cast<int>(end - start + 3 * std::count(start, end, '\t'));
}

// Whether the rest of the function is indented as if this } were not there.
bool Tokens::lines_up_without(int closer) const {
    int opener = tokens_[closer].parent;
    for (int index = closer + 1; index <= last(); ++index) {
        const Token& token = tokens_[index];
        if (token.in_directive) {
            continue;
        }
        if (token.text == "}") {
            if (indent_of(index) != indent_of(opener)) {
                return false;
            }
            opener = tokens_[opener].parent;
            if (opener == 0 || opens_namespace(opener)) {
                return true;
            }
        } else if (starts_line(index) && indent_of(index) <= indent_of(opener) &&
                   !among(token.text, "case default public private")) {
            return false;
        }
        index = std::max(index, token.partner);
    }
    return false;
}

// Whether this {, and each one around it, has no } or has taken that of the block around it.
bool Tokens::lacks_own_closer(int opener) const {
    for (; tokens_[opener].partner > 0; opener = tokens_[opener].parent) {
        const int closer = tokens_[opener].partner;
        const int outer = tokens_[opener].parent;
        if (opens_namespace(outer)) { // its } is indented like a function's, so two stand in a row
            return tokens_[closer - 1].text == "}" && indent_of(closer - 1) <= indent_of(opener);
        }
        if (outer == 0 || indent_of(closer) >= indent_of(opener)) {
            return false;
        }
    }
    return true;
}

// Counting only finds the outermost brace. The indentation shows which one the student forgot,
// if the braces that follow agree: one untidy line is no evidence.
void Tokens::blame_a_brace(bool one_is_missing) {
    int blamed = 0;
    for (int index = 1; index <= last() && blamed == 0; ++index) {
        const Token& token = tokens_[index];
        const int opener = token.parent;
        if (!starts_line(index) || token.in_directive || tokens_[opener].text != "{") {
            continue;
        }
        const int depth = indent_of(index) - indent_of(opener);
        if (!one_is_missing) {
            blamed = token.text == "}" && depth > 0 && lines_up_without(index) ? index : 0;
        } else if (!opens_namespace(opener) && indent_of(opener + 1) > indent_of(opener)) {
            const bool is_outside =
                depth < 0 || (depth == 0 && !among(token.text, "} case default public private"));
            blamed = is_outside && lacks_own_closer(opener) ? opener : 0;
        }
    }
    for (int index = 1; index <= last() && blamed == 0; ++index) {
        const Token& token = tokens_[index];
        if (token.text == (one_is_missing ? "{" : "}") && token.partner == 0 &&
            !token.in_directive) {
            tokens_[index].role = "unpaired";
            return;
        }
    }
    if (blamed > 0) {
        tokens_[blamed].role = one_is_missing ? "unclosed" : "unopened";
    }
}

} // namespace sweep::source
