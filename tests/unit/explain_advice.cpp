#include "explain/advice/compile_feedback.hpp"
#include "explain/advice/compile_patterns.hpp"
#include "explain/advice/compiler_log.hpp"
#include "folders.hpp"

#include <doctest.h>

using namespace sweep;

namespace {

std::string feedback_on(const std::string& code, const std::string& log) {
    Json verdict = Json::object();
    return show_first_error({kit_folder(), log, {{"flags.cpp", code}}}, english(), verdict);
}

// What stands above the carets, with all that is before it on that line.
std::string up_to_the_caret(const std::string& feedback) {
    const Lines lines = split(feedback, '\n');
    for (std::size_t index = 1; index < lines.size(); ++index) {
        if (lines[index].ends_with('^')) {
            return lines[index - 1].substr(0, lines[index].size());
        }
    }
    return "";
}

} // namespace

TEST_CASE("a log is read up to its first error, and each warning once") {
    const std::string warning = "/kit/flags.cpp:2:9: warning: unused variable 'n' [-Wunused]\n";
    const auto found = compiling::read_log(warning + warning +
                                               "/kit/flags.cpp:5:3: error: the first\n"
                                               "/kit/flags.cpp:6:3: error: the second\n",
                                           {"game.h", "flags.cpp"});
    REQUIRE(found.size() == 2);
    CHECK_FALSE(found[0].is_error);
    CHECK(found[1].file == 1);
    CHECK(found[1].line == 5);
    CHECK(found[1].column == 3);
    CHECK(found[1].message == "the first");
}

TEST_CASE("of MSVC's words only the code and the quoted parts count") {
    const auto found = compiling::read_log(
        "C:\\kit (1)\\flags.cpp(7,5): error C2039: 'size': is not a member of 'sweep::Board'\r\n",
        {"flags.cpp"});
    REQUIRE(found.size() == 1);
    CHECK(found[0].line == 7);
    CHECK(found[0].message == "C2039 'size' 'Board'");
}

TEST_CASE("a pattern fits the whole of a message, and fills its slots") {
    compiling::Slots slots;
    CHECK_FALSE(compiling::fits_words("'{name}' was", "'n' was not declared", slots));
    CHECK(compiling::fits_words("'{name}' was not*", "'n' was not declared", slots));
    CHECK(slots["name"] == "n");
}

TEST_CASE("an unknown error gets the compiler's words, and no advice") {
    const std::string feedback = feedback_on("int n;\n", "flags.cpp:1:5: error: a new complaint\n");
    CHECK(contains(feedback, "no advice"));
    CHECK(contains(feedback, "a new complaint"));
}

TEST_CASE("a strange file still gets the compiler's words") {
    for (const std::string& code : Lines{"", "'\\", join(Lines(3900, "vector<"), ""),
                                         join(Lines(2500, "f("), "") + std::string(2500, ')'),
                                         join(Lines(100'000, "x"), " ")}) {
        CHECK(contains(feedback_on(code, "flags.cpp:1:7: error: a complaint\n"), "a complaint"));
    }
}

TEST_CASE("a long line is cut around the caret") {
    const std::string start = "    return " + join(Lines(40, "n + "), "");
    const std::string feedback =
        feedback_on("int f(int n) {\n" + start + "oops" + join(Lines(40, " + n"), "") + ";\n}\n",
                    "flags.cpp:2:" + std::to_string(start.size() + 1) +
                        ": error: 'oops' was not declared in this scope\n");
    CHECK(contains(feedback, "2 | ..."));
    CHECK(up_to_the_caret(feedback).ends_with("n + oops"));
    CHECK(contains(feedback, " ^^^^\n"));
    for (const std::string& line : split(feedback, '\n')) {
        CHECK(display_width(line) <= screen_width);
    }
}

TEST_CASE("a caret after the end shows, however long the line is") {
    for (std::size_t length = 55; length < 75; ++length) {
        const std::string line = "int " + std::string(length, 'n') + " = 0";
        const std::string log = "flags.cpp:1:" + std::to_string(line.size() + 1) +
                                ": error: expected ';' before 'int'\n";
        CHECK(up_to_the_caret(feedback_on(line + "\nint m;\n", log)).ends_with("n = 0"));
    }
}
