#include "harness/differences.hpp"

#include <algorithm>

namespace sweep {
namespace {

Sentence describe_cell(Cell cell, char expected, char actual, bool border) {
    const bool visible = actual >= ' ' && actual <= '~';
    const char* key = !visible ? "differs.cell-code" : "differs.cell";
    if (border && visible) {
        key = "differs.border";
    } else if (expected == hidden_cell && is_digit(actual)) {
        key = "differs.opened";
    } else if (is_digit(expected) && actual == hidden_cell) {
        key = "differs.hidden";
    }
    return {key,
            {{"row", cell.row},
             {"col", cell.col},
             {"expected", std::string(1, expected)},
             {"actual", visible ? std::string(1, actual) : std::to_string(actual)}}};
}

Difference board_difference(const Board& expected, const Board& actual) {
    if (expected.height() == actual.height() && expected.width() == actual.width()) {
        for (const auto& cells : {cells_of(expected), border_of(expected)}) {
            for (const Cell cell : cells) {
                const char wanted = expected[cell.row][cell.col];
                const char found = actual[cell.row][cell.col];
                if (wanted != found) {
                    return {describe_cell(cell, wanted, found, in_border(actual, cell)), cell};
                }
            }
        }
    }
    return {{"differs.size",
             {{"height", expected.height()},
              {"width", expected.width()},
              {"your_height", actual.height()},
              {"your_width", actual.width()}}}};
}

Difference text_difference(const std::string& expected, const std::string& actual) {
    const Lines wanted = split(expected, '\n');
    const Lines found = split(actual, '\n');
    const auto [want, find] =
        std::mismatch(wanted.begin(), wanted.end(), found.begin(), found.end());
    const int line = static_cast<int>(want - wanted.begin());
    if (want == wanted.end() && find == found.end()) {
        return {{"differs.last-newline"}, {line - 1, 0}};
    }
    if (want == wanted.end() || find == found.end()) {
        return {{"differs.line-count",
                 {{"expected", static_cast<int>(wanted.size())},
                  {"actual", static_cast<int>(found.size())}}},
                {line, 0}};
    }
    // A long line is cut to the part where the two differ, or they would look alike.
    const auto same = std::mismatch(want->begin(), want->end(), find->begin(), find->end()).first;
    const std::size_t from = std::max<std::ptrdiff_t>(0, same - want->begin() - 40);
    const auto excerpt = [from](const std::string& text) {
        return string_literal((from > 0 ? "..." : "") + shortened(text.substr(from), 55));
    };
    return {{"differs.line",
             {{"line", line + 1}, {"expected", excerpt(*want)}, {"actual", excerpt(*find)}}},
            {line, 0}};
}

} // namespace

std::optional<Difference> first_difference(const Answer& expected, const Answer& actual) {
    if (expected.board && actual.board && *expected.board != *actual.board) {
        return board_difference(*expected.board, *actual.board);
    }
    if (expected.text && actual.text && *expected.text != *actual.text) {
        return text_difference(*expected.text, *actual.text);
    }
    if (!expected.value.text.empty() && expected.value.text != actual.value.text) {
        return Difference{
            {"differs.value", {{"expected", expected.value.text}, {"actual", actual.value.text}}}};
    }
    return std::nullopt;
}

} // namespace sweep
