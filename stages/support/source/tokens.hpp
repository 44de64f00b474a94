// A source file as tokens, read leniently, since it may be one that does not compile.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sweep::source {

struct Token {
    std::string text;
    // word, keyword, number, text ("a"), letter ('a') or symbol. What is wrong by itself is
    // letters ('ab'), open-quote, invisible, full-width or foreign.
    std::string kind;
    // What else is known of it. A bracket may be unclosed or unopened, and a brace is unpaired
    // if the indentation does not show which one is to blame. For the roles of a
    // name, see declarations.hpp.
    std::string role;
    std::size_t offset = 0;
    int line = 0;
    bool in_directive = false;
    int partner = 0; // the bracket that matches this one; 0 if none does
    int parent = 0;  // the opening bracket around this token; 0 if there is none
};

class Tokens {
public:
    explicit Tokens(std::string source);

    // They count from 1. Any other index gives an empty token.
    const Token& operator[](int index) const;
    int last() const { return static_cast<int>(tokens_.size()) - 1; }
    void set_role(int index, const std::string& role) { tokens_[index].role = role; }

    const std::string& source() const { return source_; }
    std::string text(int first, int end) const; // as written, on one line
    std::size_t start_of_line(int line) const;  // the source's size if there is no such line
    bool starts_line(int index) const { return (*this)[index - 1].line != (*this)[index].line; }
    bool opens_namespace(int index) const;

private:
    void scan();
    void pair_brackets();
    void blame_a_brace(bool one_is_missing);
    bool lines_up_without(int closer) const;
    bool lacks_own_closer(int opener) const;
    int indent_of(int index) const;

    std::string source_;
    std::vector<std::size_t> line_starts_{0};
    std::vector<Token> tokens_{Token{}};
};

bool is_word_letter(char letter); // ASCII only

// Whether `word` is one of the space-separated `words`.
bool among(std::string_view word, std::string_view words);

} // namespace sweep::source
