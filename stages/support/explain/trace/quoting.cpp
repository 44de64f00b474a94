#include "explain/trace/quoting.hpp"

#include "explain/trace/history.hpp"
#include "source/phrases.hpp"

#include <algorithm>

namespace sweep::trace {
namespace {

constexpr int clue_indent = 2;
constexpr int most_lines_quoted = 4;
constexpr std::size_t most_cells_told = 2;
constexpr std::size_t most_values_told = 8;

// The cells that the statement read, if it names only one board.
Lines cells_read(const Trace& trace, int step) {
    const source::Tokens& tokens = trace.outline_of(step).tokens;
    std::string board;
    for (const source::Subscript& cell : subscripts_in(tokens, trace.statement_of(step).own)) {
        if (cell.indexes.size() == 2 && !board.empty() && board != tokens[cell.name].text) {
            return {};
        }
        board = cell.indexes.size() == 2 ? tokens[cell.name].text : board;
    }
    Lines cells;
    for (const int use : cells_used(trace, step)) {
        const Step& look = trace.steps[use];
        const std::string cell = board + '[' + std::to_string(look.row) + "][" +
                                 std::to_string(look.col) + "] = " + character_text(look.before);
        if (look.kind == Step::look && look.is_on_board &&
            (cells.empty() || cells.back() != cell)) {
            cells.push_back(cell);
        }
    }
    return board.empty() || cells.size() > most_cells_told ? Lines{} : cells;
}

// Fills lines with the parts, and starts each after the first with `margin`.
std::string filled(std::string line, const Lines& parts, const std::string& margin) {
    std::string text;
    bool is_empty = true;
    for (const std::string& part : parts) {
        if (!is_empty && display_width(line + ' ' + part) >= screen_width) {
            text += trimmed_right(line) + '\n';
            line = margin;
            is_empty = true;
        }
        line += is_empty ? "" : " ";
        is_empty = false;
        for (const char letter : part) { // a part may be longer than a line
            if ((letter & 0xC0) != 0x80 && display_width(line) >= screen_width - 1) {
                text += line + '\n';
                line = margin;
            }
            line += letter;
        }
    }
    return text + trimmed_right(line) + '\n';
}

std::string quote_code(const Clue& clue, const TracedFile& file) {
    const int width = static_cast<int>(std::to_string(clue.last_line).size());
    const std::string margin = padded("", 4 + width);
    std::string text;
    for (int line = clue.line; line <= clue.last_line; ++line) {
        text += filled("    " + padded(std::to_string(line), width) + " | ",
                       split(shortened(file.code(line), 4 * screen_width), ' '), margin + " |   ");
    }
    Lines values = clue.values;
    for (std::size_t index = 0; index + 1 < values.size(); ++index) {
        values[index] += ',';
    }
    return values.empty() ? text : text + filled(margin + "   ", values, margin + "   ");
}

} // namespace

Lines values_used(const Trace& trace, int step) {
    step = trace.steps[step].begun_at;
    const source::Outline& outline = trace.outline_of(step);
    const source::Statement& statement = trace.statement_of(step);
    const int next = trace.next_statement(step);
    Lines values;
    for (const int number : variables_in(outline, statement, statement.shown)) {
        const source::Variable& variable = outline.variables[number];
        const bool is_new = statement.own.holds(variable.token) &&
                            statement.kind != source::Statement::entry && !statement.decides();
        const Value* before = is_new ? nullptr : trace.value_at(step, number);
        const Value* after =
            next >= 0 && sets(outline, statement, number) ? trace.value_at(next, number) : nullptr;
        if (after != nullptr &&
            (after->step <= step || statement.kind == source::Statement::entry)) {
            after = nullptr;
        }
        if ((before != nullptr || after != nullptr) && values.size() < most_values_told) {
            const bool has_both = before != nullptr && after != nullptr && after->size < 0;
            values.push_back(variable.name + " = " + (has_both ? before->text + " -> " : "") +
                             (after == nullptr ? before : after)->text);
        }
    }
    return values;
}

Clue clue_at(const Trace& trace, int step, Sentence reason) {
    const source::Tokens& tokens = trace.outline_of(step).tokens;
    const int line = trace.steps[step].line;
    const int last_line = tokens[trace.statement_of(step).shown.end - 1].line;
    return {std::move(reason), trace.call_of(step).file, line,
            std::clamp(last_line, line, line + most_lines_quoted - 1),
            values_used(trace, step) + cells_read(trace, step)};
}

void add_clue(std::vector<Clue>& clues, const Clue& clue) {
    const bool is_known = std::any_of(clues.begin(), clues.end(), [&](const Clue& other) {
        return other.file == clue.file && other.line <= clue.last_line &&
               clue.line <= other.last_line;
    });
    if (!is_known && clues.size() < most_clues) {
        clues.push_back(clue);
    }
}

std::string quote_clues(const std::vector<Clue>& clues, const std::vector<TracedFile>& files,
                        const Messages& messages) {
    std::string text;
    std::string last_reason;
    for (const Clue& clue : clues) {
        const TracedFile& file = files[clue.file];
        const std::string reason = wrapped(messages.say(clue.reason), clue_indent);
        text += reason == last_reason ? "" : reason;
        last_reason = reason;
        if (&clue == clues.data() || clue.file != (&clue - 1)->file) {
            text += "  " + file.path + ':' + std::to_string(clue.line) + ":\n";
        }
        text += quote_code(clue, file) + wrapped(messages.say(clue.remark), clue_indent);
    }
    return printable(text);
}

} // namespace sweep::trace
