// The functions, statements and variables of a file that compiles. It needs no types, and passes
// over whatever it does not understand. Ranges of tokens leave out their `end`.
#pragma once

#include "source/tokens.hpp"

#include <string>
#include <vector>

namespace sweep::source {

struct Range {
    int first = 0;
    int end = 0;

    bool empty() const { return first >= end; }
    bool holds(int token) const { return first <= token && token < end; }
};

struct Variable {
    std::string name;
    std::string type; // its last word before any <>: "int", "Board", "vector"
    int token = 0;
    int function = -1;  // -1 for a global
    int statement = -1; // that declares it
    int after = 0;      // the token that ends a global's declaration
    bool is_parameter = false;
    bool is_static = false;
    bool is_const = false;
    bool is_reference = false; // or a pointer
    bool is_array = false;
    bool has_value = false; // where it is declared

    bool outlives_calls() const { return function < 0 || is_static; }
};

struct Statement {
    enum Kind {
        entry,  // a function's heading
        plain,  // an expression or a declaration
        result, // return
        jump,   // break, continue, goto
        test,   // the condition of an if
        choice, // that of a switch
        loop,   // that of a loop
        start,  // what a loop or an if does first: int i = 0
        step,   // what a for does after each pass: ++i
    };

    Kind kind = plain;
    Range own = {};       // its own words: a condition has no brackets, and a statement no ;
    Range shown = {};     // what a reader takes for it: all three parts of a for have its heading
    Range whole = {};     // with its bodies
    Range body = {};      // of a function, an if or a loop
    Range otherwise = {}; // after else
    int function = 0;
    int parent = -1;                // the if, switch or loop that decides whether it runs
    std::vector<int> scope = {};    // the local variables that exist as it begins, oldest first
    std::vector<int> declares = {}; // for a condition, those that only its body sees
    bool is_expression = true;      // not so the condition of `for (x : list)` or `if (int x = 1)`
    bool follows_case = false;      // a case label stands before it

    bool decides() const { return kind == test || kind == choice || kind == loop; }
};

struct Function {
    std::string name; // empty for a lambda
    int entry = 0;    // its first statement, whose scope is its parameters
};

struct Struct {
    int keyword = 0;
    int closing = 0;
    std::vector<std::string> members = {};
};

struct Outline {
    explicit Outline(std::string source);

    Tokens tokens;
    std::vector<Function> functions;
    std::vector<Statement> statements; // one comes before those inside it
    std::vector<Variable> variables;
    std::vector<Struct> structs;

    int line_of(const Statement& statement) const { return tokens[statement.shown.first].line; }

    // What the if or the loop with that number does first, or null.
    const Statement* start_of(int decision) const;

    // The variable that a word of the statement names, or -1.
    int variable_at(const Statement& statement, int token) const;
};

} // namespace sweep::source
