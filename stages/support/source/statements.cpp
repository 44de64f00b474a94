#include "source/statements.hpp"

#include "source/declarators.hpp"

#include <algorithm>
#include <utility>

namespace sweep::source {
namespace {

constexpr int deepest_nesting = 200;

class StatementReader {
public:
    explicit StatementReader(Outline& outline) : outline_(outline), tokens_(outline.tokens) {}

    // The inside of the file, of a namespace, or of the struct with that number.
    void read_definitions(Range range, int owner = -1) {
        const Nesting nesting(depth_);
        for (int at = range.first; at < range.end && depth_ < deepest_nesting;) {
            if (tokens_[at].in_directive || among(text(at), "; : public private protected")) {
                ++at;
            } else {
                at = read_definition({at, range.end}, owner);
            }
        }
    }

private:
    struct Nesting {
        explicit Nesting(int& counter) : depth(++counter) {}
        ~Nesting() { --depth; }
        int& depth;
    };

    // Where in a function the reader is.
    struct Place {
        int function = -1;
        int parent = -1;
        std::vector<int> scope = {};
    };

    const std::string& text(int token) const { return tokens_[token].text; }
    Range inside(int opening) const { return {opening + 1, tokens_[opening].partner}; }
    Statement& statement(int number) { return outline_.statements[number]; }

    int find(Range range, std::string_view words) const {
        return find_outside_brackets(tokens_, range, words);
    }

    int read_definition(Range rest, int owner) {
        const int stop = find(rest, "; {");
        const Range heading{rest.first, stop};
        if (text(stop) == "{" && among(text(rest.first), "namespace extern")) {
            read_definitions(inside(stop));
            return after_brackets(tokens_, stop);
        }
        const int bracket = find(heading, "(");
        const bool is_operator = find(heading, "operator") < stop;
        if (text(stop) == "{" && bracket < stop && (is_operator || find(heading, "=") > bracket)) {
            return read_function_definition(heading, bracket, rest.end);
        }
        const Range words{rest.first, find(rest, ";")};
        read_nested(words);
        for (Variable& variable : variables_declared(tokens_, words)) {
            const int next = variable.token + 1;
            if (text(next) == "(" && tokens_[next + 1].kind != "number") {
                break; // a function's declaration
            }
            if (owner < 0) {
                variable.after = words.end;
                outline_.variables.push_back(variable);
            } else if (!variable.is_static) {
                outline_.structs[owner].members.push_back(variable.name);
            }
        }
        return words.end + 1;
    }

    int read_function_definition(Range heading, int bracket, int end) {
        int body = heading.end;
        const bool sets_members = find({bracket, body}, ":") < body;
        while (sets_members && body < end && tokens_[body - 1].kind == "word") { // as in `: row{1}`
            body = find({after_brackets(tokens_, body), end}, "{");
        }
        const int name = std::min(find(heading, "operator"), bracket - 1);
        if (text(name) == "operator" && name + 1 == bracket) {
            bracket = after_brackets(tokens_, bracket);
        }
        if (find(heading, "constexpr consteval") == heading.end) {
            read_function(tokens_.text(name, bracket), heading.first, inside(bracket), body);
        }
        return after_brackets(tokens_, body);
    }

    void read_function(const std::string& name, int first, Range parameters, int body) {
        if (text(body) != "{" || tokens_[body].partner < body) {
            return;
        }
        const Place outer = std::exchange(place_, {static_cast<int>(outline_.functions.size())});
        const int entry = add(Statement::entry, parameters, {first, body});
        outline_.functions.push_back({name, entry});
        for (const Range item : list_items(tokens_, parameters)) {
            declare(item, entry);
        }
        for (const int parameter : place_.scope) {
            outline_.variables[parameter].is_parameter = true;
        }
        statement(entry).scope = place_.scope;
        statement(entry).body = {body, after_brackets(tokens_, body)};
        statement(entry).whole.end = statement(entry).body.end;
        read_block(body);
        place_ = outer;
    }

    // The structs and the lambdas that stand among these words.
    void read_nested(Range words) {
        const Nesting nesting(depth_);
        for (int at = words.first; at < words.end && depth_ < deepest_nesting; ++at) {
            if (among(text(at), "struct class") && text(at - 1) != "enum") {
                const int opening = at + (tokens_[at + 1].kind == "word" ? 2 : 1);
                if (text(opening) == "{" && tokens_[opening].partner > 0) {
                    outline_.structs.push_back({at, tokens_[opening].partner});
                    read_definitions(inside(opening),
                                     static_cast<int>(outline_.structs.size()) - 1);
                    at = tokens_[opening].partner;
                }
            } else if (text(at) == "[" && among(text(at - 1), "= ( , { return")) {
                const int next = after_brackets(tokens_, at);
                const int body = find({next, words.end}, "{ ; , )");
                if (text(body) == "{" && find(words, "constexpr") == words.end) {
                    read_function("", at, text(next) == "(" ? inside(next) : Range{}, body);
                    at = after_brackets(tokens_, body) - 1;
                }
            }
        }
    }

    int add(Statement::Kind kind, Range own, Range shown) {
        outline_.statements.push_back({.kind = kind,
                                       .own = own,
                                       .shown = shown,
                                       .whole = shown,
                                       .function = place_.function,
                                       .parent = place_.parent,
                                       .scope = place_.scope,
                                       .follows_case = std::exchange(after_case_, false)});
        return static_cast<int>(outline_.statements.size()) - 1;
    }

    void declare(Range words, int number) {
        for (Variable& variable : variables_declared(tokens_, words)) {
            variable.function = place_.function;
            variable.statement = number;
            place_.scope.push_back(static_cast<int>(outline_.variables.size()));
            statement(number).declares.push_back(place_.scope.back());
            outline_.variables.push_back(variable);
        }
    }

    int read_block(int opening) {
        const std::size_t outer = place_.scope.size();
        const Range block = inside(opening);
        for (int at = block.first; at < block.end;) {
            at = read_statement({at, block.end});
        }
        place_.scope.resize(outer);
        return after_brackets(tokens_, opening);
    }

    int after_directives(int at) const {
        while (tokens_[at].in_directive) {
            ++at;
        }
        return at;
    }

    // Each of these returns the token after what it has read.
    int read_statement(Range rest) {
        const Nesting nesting(depth_);
        const int at = rest.first = after_directives(rest.first);
        const std::string& word = text(at);
        const int after_call = after_brackets(tokens_, at + 1);
        if (rest.empty() || depth_ > deepest_nesting) {
            return std::max(rest.end, at);
        }
        if (word == "{") {
            return read_block(at);
        }
        if (among(word, "; try catch")) {
            int next = word == ";" ? at + 1 : read_block(word == "try" ? at + 1 : after_call);
            while (word != ";" && text(next) == "catch") {
                next = read_block(after_brackets(tokens_, next + 1));
            }
            return next;
        }
        if (among(word, "case default") || (tokens_[at].kind == "word" && text(at + 1) == ":")) {
            after_case_ = after_case_ || tokens_[at].kind == "keyword";
            return read_statement({find(rest, ":") + 1, rest.end});
        }
        if (word == "do") {
            return read_do(rest);
        }
        // A macro may stand for the heading of a loop: EACH(row, 1, 9) { ... }
        const bool is_macro = tokens_[at].kind == "word" && text(at + 1) == "(" &&
                              word != "decltype" &&
                              (text(after_call) == "{" || is_word_letter(text(after_call)[0]));
        if (among(word, "if while for switch") || is_macro) {
            return read_control(rest);
        }
        return read_simple(rest);
    }

    int read_simple(Range rest) {
        const Range own{rest.first, find(rest, ";")};
        const std::string& word = text(own.first);
        const Statement::Kind kind = word == "return"                     ? Statement::result
                                     : among(word, "break continue goto") ? Statement::jump
                                                                          : Statement::plain;
        if (own.end < rest.end) {
            const int number = add(kind, own, {own.first, own.end + 1});
            read_nested(own);
            declare(own, number);
        }
        return std::min(own.end + 1, rest.end);
    }

    Range read_body(Range rest, int parent) {
        const Place outer = place_;
        place_.parent = parent;
        const int first = after_directives(rest.first);
        const int end = read_statement(rest);
        place_ = outer;
        return {first, end};
    }

    int read_do(Range rest) {
        const int number = add(Statement::loop, {}, {rest.first, rest.first + 1});
        const Range body = read_body({rest.first + 1, rest.end}, number);
        const int end = after_brackets(tokens_, body.end + 1);
        Statement& loop = statement(number);
        loop.body = body;
        loop.own = inside(body.end + 1);
        loop.shown = {body.end, end};
        loop.whole.end = end + 1;
        return end + 1;
    }

    int read_control(Range rest) {
        const std::string& word = text(rest.first);
        const int bracket = find(rest, "(");
        const Range heading{rest.first, after_brackets(tokens_, bracket)};
        const std::size_t outer = place_.scope.size();
        Range condition = inside(bracket);
        if (const int end = find(condition, ";"); end < condition.end) {
            declare({condition.first, end}, add(Statement::start, {condition.first, end}, heading));
            condition.first = end + 1;
        }
        const Range step{find(condition, ";") + 1, condition.end};
        const bool has_three_parts = step.first <= step.end;
        condition.end = step.first - 1;

        const Statement::Kind kind = word == "if"       ? Statement::test
                                     : word == "switch" ? Statement::choice
                                                        : Statement::loop;
        const int number = add(kind, condition, heading);
        read_nested(condition);
        const bool is_over_a_list = word == "for" && !has_three_parts;
        const int value = find(condition, is_over_a_list ? ":" : "= {");
        if (value < condition.end && find({condition.first, value}, "&&") + 2 >= value) {
            declare({condition.first, value + 1}, number);
        }
        statement(number).is_expression =
            statement(number).declares.empty() && !is_over_a_list && kind != Statement::choice &&
            tokens_[rest.first].kind == "keyword" && bracket == rest.first + 1;
        if (!step.empty()) {
            statement(add(Statement::step, step, heading)).parent = number;
        }

        const Range body = read_body({heading.end, rest.end}, number);
        int end = body.end;
        statement(number).body = body;
        if (const int next = after_directives(end); word == "if" && text(next) == "else") {
            const Range otherwise = read_body({next + 1, rest.end}, number);
            statement(number).otherwise = otherwise;
            end = otherwise.end;
        }
        place_.scope.resize(outer);
        return statement(number).whole.end = std::max(end, heading.end);
    }

    Outline& outline_;
    const Tokens& tokens_;
    Place place_;
    bool after_case_ = false;
    int depth_ = 0;
};

} // namespace

Outline::Outline(std::string source) : tokens(std::move(source)) {
    StatementReader(*this).read_definitions({1, tokens.last() + 1});
}

const Statement* Outline::start_of(int decision) const {
    const Statement& start = statements[decision - 1];
    const bool is_its =
        start.kind == Statement::start && start.shown.first == statements[decision].shown.first;
    return is_its ? &start : nullptr;
}

int Outline::variable_at(const Statement& statement, int token) const {
    if (tokens[token].kind != "word" || among(tokens[token - 1].text, ". -> ::")) {
        return -1;
    }
    const auto is_it = [&](int number) { return variables[number].name == tokens[token].text; };
    for (const std::vector<int>* known : {&statement.declares, &statement.scope}) {
        if (const auto found = std::find_if(known->rbegin(), known->rend(), is_it);
            found != known->rend()) {
            return *found;
        }
    }
    for (int number = 0; number < static_cast<int>(variables.size()); ++number) {
        if (variables[number].function < 0 && is_it(number)) {
            return number;
        }
    }
    return -1;
}

} // namespace sweep::source
