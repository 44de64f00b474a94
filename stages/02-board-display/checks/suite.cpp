// The checks of stage 02. Read them if you like, but do not edit them.
#include "board_display.hpp"
#include "harness/harness.hpp"

#include <sstream>

using namespace sweep;

namespace {

std::string without_trailing_blanks(const std::string& text) {
    Lines lines = split(text, '\n');
    for (std::string& line : lines) {
        line = trimmed_right(line);
    }
    return join(lines, "\n") + (text.ends_with('\n') ? "\n" : "");
}

Trial try_print(const Board& board) {
    Trial trial("print_board(out, board)");
    trial.given("panel.board", board);
    std::ostringstream out;
    trial.run([&] { print_board(out, board); });
    trial.answer.text = without_trailing_blanks(out.str());
    return trial;
}

void expect_lines(const Trial& trial, const Lines& lines) {
    trial.expect(Answer{{}, {}, join(lines, "\n") + '\n'});
}

Lines fields_of(const std::string& line) {
    Lines fields = split(line, ' ');
    std::erase(fields, "");
    return fields;
}

// What was printed for a hidden board, line by line. It has at least one line.
Lines printed_lines(Size size) {
    return split(*try_print(filled_board(size, hidden_cell)).answer.text + '\n', '\n');
}

bool has_a_fixed_size() {
    const Lines easy_level = printed_lines({9, 9});
    const Lines large = printed_lines({20, 20});
    return fields_of(easy_level[0]).size() == 10 && large.size() > 2 &&
           (large.size() == easy_level.size() || fields_of(large[0]).size() == 10 ||
            fields_of(large[1]).size() == 10);
}

// Every field is there, but they do not end in the same columns from line to line.
bool is_misaligned(const Trial& trial, Size size) {
    const Lines lines = split(*trial.answer.text, '\n');
    std::vector<std::vector<std::size_t>> field_ends;
    for (const std::string& line : lines) {
        field_ends.emplace_back();
        for (std::size_t at = 0; at < line.size(); ++at) {
            if (line[at] != ' ' && (at + 1 == line.size() || line[at + 1] == ' ')) {
                field_ends.back().push_back(at);
            }
        }
    }
    bool differ = false;
    for (const std::vector<std::size_t>& ends : field_ends) {
        if (static_cast<int>(ends.size()) != size.cols + 1) {
            return false;
        }
        differ = differ || ends != field_ends[0];
    }
    return differ;
}

} // namespace

TEST_CASE("one cell is printed under its label") {
    const Trial trial = try_print(mine_board({"0"}));
    expect_lines(trial, {"0 1", "1 0"});
    const std::string& text = *trial.answer.text;
    blame_if(trimmed(text).empty() && trial.printed(), "wrong-stream");
    blame_if(has_a_fixed_size(), "size-hard-coded");
    blame_if(contains(text, "48"), "cell-printed-as-number");

    expect_lines(try_print(shown_board({"F"})), {"0 1", "1 F"});
}

TEST_CASE("the border is not printed") {
    for (const char cell : {'1', '2'}) {
        const Trial trial = try_print(with_cell(filled_board({1, 1}, '#'), {1, 1}, cell));
        expect_lines(trial, {"0 1", std::string("1 ") + cell});
        const std::string& text = *trial.answer.text;
        // A loop that is merely shifted by one prints a border cell in place of the real one.
        blame_if(contains(text, "#") && printed_lines({2, 2}).size() > 4, "border-printed");
        blame_if(contains(text, "#") && fields_of(split(text, '\n').back()).size() > 2,
                 "border-printed");
    }
}

TEST_CASE("the header numbers the columns") {
    expect_lines(try_print(shown_board({"*10"})), {"0 1 2 3", "1 * 1 0"});
    blame_if(fields_of(printed_lines({1, 3})[0]) == Lines{"0", "1"} &&
                 fields_of(printed_lines({3, 1})[0]).size() == 4,
             "header-uses-row-count");

    expect_lines(try_print(shown_board({"1F"})), {"0 1 2", "1 1 F"});
}

TEST_CASE("each row follows its number") {
    expect_lines(try_print(shown_board({"*", "1", "0"})), {"0 1", "1 *", "2 1", "3 0"});
    expect_lines(try_print(shown_board({"*1", "F2"})), {"0 1 2", "1 * 1", "2 F 2"});
}

TEST_CASE("with 10 columns, every field is 2 wide") {
    expect_lines(try_print(shown_board({"*******10"})),
                 {"0 1 2 3 4 5 6 7 8 9", "1 * * * * * * * 1 0"});

    const Trial trial = try_print(shown_board({"********10"}));
    expect_lines(trial, {" 0  1  2  3  4  5  6  7  8  9 10", " 1  *  *  *  *  *  *  *  *  1  0"});
    blame_if(is_misaligned(trial, {1, 10}), "labels-misaligned");
}

TEST_CASE("with 10 rows, every field is 2 wide") {
    for (const char* cell : {"*", "F"}) {
        Lines lines{" 0  1"};
        for (const char* label : {" 1", " 2", " 3", " 4", " 5", " 6", " 7", " 8", " 9", "10"}) {
            lines.push_back(join({label, cell}, "  "));
        }
        const Trial trial = try_print(filled_board({10, 1}, *cell));
        expect_lines(trial, lines);
        blame_if(is_misaligned(trial, {10, 1}), "labels-misaligned");
    }
}

TEST_CASE("the header is indented like the rows") {
    for (const Size size : {Size{1, 1}, Size{1, 11}, Size{11, 1}}) {
        const Trial trial = try_print(filled_board(size, hidden_cell));
        const Lines lines = split(*trial.answer.text, '\n');
        const bool complete = static_cast<int>(lines.size()) == size.rows + 1 &&
                              lines[0].ends_with(" " + std::to_string(size.cols));
        trial.expect_that(complete && !is_misaligned(trial, size), {"display.out-of-line"});
        blame_if(is_misaligned(trial, size), "labels-misaligned");
        blame_if(!complete && has_a_fixed_size(), "size-hard-coded");
    }
}

TEST_CASE("every small board, and many large ones" * against_reference) {
    for_each_situation([](const Situation& now) {
        const bool under_way = now.shown != all_hidden(now.mines);
        same_as_reference([&] { return try_print(under_way ? now.shown : now.mines); });
    });
    for (const Size size : {Size{1, 99}, Size{1, 100}, Size{100, 1}}) {
        same_as_reference([&] { return try_print(filled_board(size, hidden_cell)); });
    }
}
