#include "source/declarations.hpp"
#include "source/phrases.hpp"
#include "source/traced_copy.hpp"

#include <doctest.h>

using namespace sweep;

namespace {

source::Outline in_function(const std::string& body) {
    return source::Outline("int f(int n, const Board& b) {" + body + "\n}");
}

Lines names_of(const source::Outline& outline, const std::vector<int>& variables) {
    Lines names;
    for (const int variable : variables) {
        names.push_back(outline.variables[variable].name);
    }
    return names;
}

// The copy of the body, with each report as @.
std::string sketch_of(const std::string& body) {
    std::string copy = source::traced_copy(source::Outline("void f() {" + body + '}'), "a.cpp");
    copy = copy.substr(copy.find("at(0, 0);") + 9);
    for (const char* call : {" sweep_frame.at(", " sweep_frame.see("}) {
        for (std::size_t at = copy.find(call); at != std::string::npos; at = copy.find(call)) {
            copy.replace(at, copy.find(')', at) + 1 - at, contains(call, "see") ? "$" : "@");
        }
    }
    return replaced(replaced(copy, " sweep_frame.", ""), " ? true : false", "");
}

} // namespace

TEST_CASE("a declaration is known by its shape") {
    const source::Outline outline = in_function(
        "int a = g(1, 2), *p, t[2] = {1, 2}; std::map<int, std::vector<int>> m; auto [r, c] = q;"
        "n = a < r, c > 1; std::cin >> n; g(n); struct P { int x; } one; return n;");
    CHECK(names_of(outline, outline.statements.back().scope) ==
          Lines{"n", "b", "a", "p", "t", "m", "r", "c", "one"});
    CHECK(outline.structs.at(0).members == Lines{"x"});
}

TEST_CASE("a variable ends with its block, its loop or its if") {
    const source::Outline outline =
        in_function("{ int a; } for (int i = 0; ; ++i) int j; if (int k = n) n = k; return n;");
    CHECK(names_of(outline, outline.statements.back().scope) == Lines{"n", "b"});
}

TEST_CASE("a statement's parent is what decides whether it runs, however it is laid out") {
    const source::Outline outline = in_function("while (n) if (n > 1) g();\n        h();");
    REQUIRE(outline.statements.size() == 5);
    CHECK(outline.statements[3].parent == 2);
    CHECK(outline.statements[4].parent == -1);
}

TEST_CASE("globals are found, but no function's declaration and no constexpr function") {
    const source::Outline outline("namespace a { int i, j(2); int g(int); using std::cin;\n"
                                  "constexpr int h() { return 1; } }");
    CHECK(outline.variables.size() == 2);
    CHECK(outline.functions.empty());
}

TEST_CASE("the copy gives every body its braces, and keeps an else with its if") {
    CHECK(sketch_of("if (a) if (b) x; else y;") ==
          "if (@,test((a))) {if (@,test((b))) {@;x;} else {@;y;}}}\n");
    CHECK(sketch_of("for (int i = 0; ; i++);") ==
          "@;for (int i = 0; $,@,test((true)); @,i++){;}}\n");
    CHECK(sketch_of("do x; while (a);") == "do {@;x;} while (@,test((a)));}\n");
    CHECK(sketch_of("switch (a) { case 1: b: x; }") == "@;switch (a) { case 1: b: @;x; }}\n");
}

TEST_CASE("the copy leaves directives, comments and quoted text alone") {
    CHECK(sketch_of("\n#define A \\\n x;\n// y;\ng(\"z;\");") ==
          "\n#define A \\\n x;\n// y;\n@;g(\"z;\");}\n");
}

TEST_CASE("a statement sets a variable in many ways") {
    const auto sets_n = [](const char* code) {
        const source::Outline outline = in_function(code);
        return sets(outline, outline.statements.back(), 0);
    };
    for (const char* code : {"n = 1;", "++n;", "in >> n;", "n[r][c] = 0;", "n.push_back(1);"}) {
        CHECK_MESSAGE(sets_n(code), code);
    }
    for (const char* code :
         {"a = n;", "a[n] = 1;", "a.n = 1;", "g(n == 1); // n = 1", "int n = 1;"}) {
        CHECK_MESSAGE(!sets_n(code), code);
    }
}

TEST_CASE("a name is found in the nearest scope that has it") {
    const source::Code code("int n; void f(const char& n) { n; } void g() { n; }", {});
    REQUIRE(code.tokens()[13].text == "n");
    REQUIRE(code.tokens()[21].text == "n");
    CHECK(code.find("n", 13)->type == "char");
    CHECK(code.find("n", 13)->is_const);
    CHECK(code.find("n", 21)->type == "int");
    CHECK(code.function_around(21)->text == "g");
    CHECK(code.find("m", 21) == nullptr);
}

TEST_CASE("a comma in a template parts no parameters, and void is none") {
    const source::Code code("void f(std::pair<int, int> at, int& n); void g(void); void h();", {});
    const int end = code.tokens().last();
    CHECK(code.find("f", end)->parameter_count == 2);
    CHECK(code.find("f", end)->parameters == "pair<int, int>,int&,");
    CHECK(code.find("g", end)->parameter_count == 0);
    CHECK(code.find("g", end)->parameters == code.find("h", end)->parameters);
}

TEST_CASE("an operand has the type of its last member") {
    const source::Code code("struct Cell { int row; }; void f(Cell cell) { cell.row; }", {});
    REQUIRE(code.tokens()[16].text == "cell");
    CHECK(code.operands_at(16).front().type == "Cell");
    CHECK(code.operands_at(16).back().type == "int");
}
