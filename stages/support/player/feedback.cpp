#include "player/feedback.hpp"

#include "base/files.hpp"

#include <algorithm>
#include <cstdlib>

namespace sweep::player {
namespace {

constexpr int margin = 2;
constexpr std::size_t most_printed_lines = 14;
constexpr std::size_t most_printed_beside_boards = 5;
constexpr std::size_t most_typed_shown = 160;
constexpr std::size_t most_typed_briefly = 3;
constexpr std::size_t fewest_repeats_counted = 3; // two alike may answer different questions

Lines draw_grid(const std::string& label, const Grid& grid, Cell marked, char hidden_symbol) {
    const Size size = grid.size();
    Lines lines{"   " + label, "  "};
    for (int col = 1; col <= size.cols; ++col) {
        lines.back() += ' ' + std::to_string(col % 10);
    }
    for (int row = 1; row <= size.rows; ++row) {
        std::string line = padded(std::to_string(row), 3);
        for (int col = 1; col <= size.cols; ++col) {
            const char symbol = grid.is_open({row, col}) ? grid[{row, col}] : hidden_symbol;
            const bool is_marked = marked == Cell{row, col};
            line.back() = is_marked ? '[' : line.back();
            line += symbol > ' ' && symbol <= '~' ? symbol : '?';
            line += is_marked ? ']' : ' ';
        }
        lines.push_back(line);
    }
    return lines;
}

// As many side by side as the screen has room for.
std::string side_by_side(const std::vector<Lines>& blocks, int width) {
    const auto across = static_cast<std::size_t>(std::max(1, (screen_width - margin) / width));
    std::string text;
    for (std::size_t first = 0; first < blocks.size(); first += across) {
        text += first > 0 ? "\n" : "";
        for (std::size_t row = 0; row < blocks[first].size(); ++row) {
            std::string line = padded("", margin + 1);
            for (std::size_t at = first; at < std::min(first + across, blocks.size()); ++at) {
                line += padded(row < blocks[at].size() ? blocks[at][row] : "", width);
            }
            text += trimmed_right(line) + '\n';
        }
    }
    return text;
}

std::string show_typed(const Finding& finding, const Messages& messages,
                       std::size_t most = most_typed_shown) {
    Lines parts;
    const Lines& typed = finding.typed;
    for (std::size_t at = 0, next = 0; at < typed.size(); at = next) {
        while (next < typed.size() && typed[next] == typed[at]) {
            ++next;
        }
        next = next - at < fewest_repeats_counted ? at + 1 : next;
        // The _ keeps a move in one piece when the lines are broken.
        const std::string line =
            typed[at].empty() ? messages.say("own.enter") : replaced(typed[at], " ", "_");
        const int times = static_cast<int>(next - at);
        parts.push_back(times == 1 ? line
                                   : messages.say("own.times", {{"line", line}, {"times", times}}));
    }
    if (parts.size() > most + 1) {
        parts.erase(parts.begin() + 1, parts.end() - static_cast<std::ptrdiff_t>(most));
        parts.insert(parts.begin() + 1, "...");
    }
    if (finding.input_ended) {
        parts.push_back(messages.say("own.input-ends"));
    }
    const char* key = parts.empty() ? "own.typed-nothing" : "own.typed";
    return replaced(wrapped(messages.say(key, {{"lines", join(parts, " | ")}}), margin), "_", " ");
}

std::string show_printed(const Finding& finding, const Player& player, const Messages& messages) {
    Reply reply = finding.reply;
    reply.text.resize(std::min<std::size_t>(reply.text.size(), 1U << 14U));
    Lines lines = plain_lines(reply.text);
    const bool has_picture = finding.mines || finding.actual;
    const auto& reader = player.manner.reader;
    for (const PrintedBoard& board :
         has_picture&& reader ? reader->boards(reply.text) : std::vector<PrintedBoard>{}) {
        const bool header_above =
            board.first_line > 0 && wording(lines[board.first_line - 1]).empty();
        for (std::size_t at = board.first_line - (header_above ? 1 : 0); at < board.last_line;
             ++at) {
            lines[at].clear();
        }
        const bool of_mines =
            finding.mines && symbol_of_mines(board.grid, *finding.mines).value_or(hidden) != hidden;
        lines[board.last_line] = messages.say(of_mines ? "own.the-mines" : "own.a-board");
    }
    std::erase_if(lines, [](const std::string& line) { return trimmed(line).empty(); });
    const bool endless = reply.end == Reply::spins;
    const std::size_t most =
        has_picture || endless ? most_printed_beside_boards : most_printed_lines;
    std::string text =
        wrapped(messages.say(lines.empty() ? "own.printed-nothing" : "own.printed"), margin);
    for (std::size_t at = 0; at < std::min(lines.size(), most); ++at) {
        const std::string line = player.readable(lines[at]);
        text += trimmed_right(shortened("    | " + line, screen_width)) + '\n';
    }
    return text + (lines.size() > most ? "    | ...\n" : "");
}

std::string show_place(const Place& place, const std::vector<SourceFile>& sources,
                       const Messages& messages) {
    std::string text = wrapped(messages.say("own.place"), margin);
    for (const SourceFile& source : sources) {
        const Lines lines = split(source.text, '\n');
        if (source.name == place.file && place.line <= static_cast<int>(lines.size())) {
            const std::string code = trimmed(printable(platform::as_utf8(lines[place.line - 1])));
            text += "  " + printable(source.path) + ':' + std::to_string(place.line) + ":\n";
            text +=
                shortened("    " + std::to_string(place.line) + " | " + code, screen_width) + '\n';
        }
    }
    return text;
}

// The kit's sentence on a mistake may speak of the given functions, so this stage has its own.
std::string show_cause(const std::string& mistake, const Rules& rules, const Messages& messages) {
    const std::string own = "own.cause." + mistake;
    const std::string cause =
        messages.say(rules.filled({messages.say(own) != own ? own : "mistake." + mistake}));
    return mistake.empty()
               ? ""
               : '\n' + wrapped(messages.say("feedback.cause", {{"cause", cause}}), margin);
}

// The innermost first.
std::vector<Place> places_in(const std::string& report, const std::vector<SourceFile>& sources) {
    std::vector<Place> places;
    for (const std::string& line : split(report, '\n')) {
        for (const SourceFile& source : sources) {
            // A report may name a file without its folder.
            const std::string name =
                contains(line, source.name) ? source.name : name_of(source.name);
            const std::size_t found = line.find(name + ':');
            const bool whole_name = found == 0 || (found != std::string::npos &&
                                                   contains(" /\\", {&line[found - 1], 1}));
            const int number = whole_name ? std::atoi(&line[found + name.size() + 1]) : 0;
            // The compiler puts the code that sets up the globals on a file's last line.
            if (number > 0 && !contains(line, "player/inside/") && !contains(line, "_GLOBAL__")) {
                places.push_back({source.name, number});
                break;
            }
        }
    }
    return places;
}

} // namespace

std::optional<Place> place_in(const Finding& finding, const std::vector<SourceFile>& sources) {
    // What a sanitizer says while a program hangs is about something else.
    const Reply& reply = finding.reply;
    if (!finding.is_trouble || reply.end == Reply::spins || reply.end == Reply::stalls) {
        return std::nullopt;
    }
    constexpr int times_that_show_a_recursion = 4;
    // Bad indexes, which a program survives, may have been reported before its stack overflowed.
    const std::size_t overflow = reply.report.find("stack-overflow");
    const std::vector<Place> places =
        places_in(reply.report.substr(overflow == std::string::npos ? 0 : overflow), sources);
    // Where a stack runs out is chance. The calls that filled it are not.
    std::optional<Place> repeated;
    for (const Place& place : places) {
        if (std::count(places.begin(), places.end(), place) >= times_that_show_a_recursion &&
            (!repeated || place.line < repeated->line)) {
            repeated = place;
        }
    }
    if (repeated && fault_of(reply) == Fault::stack_overflow) {
        return repeated;
    }
    return places.empty() ? std::nullopt : std::optional(places[0]);
}

std::string state_problem(const Finding& finding, const Rules& rules, const Messages& messages) {
    const bool crashed = finding.problem.key == "own.crash";
    const std::string problem =
        crashed
            ? messages.say("own.crash", {{"fault", messages.say(finding.problem.fillings[0].text)}})
            : messages.say(rules.filled(finding.problem));
    return trimmed(problem + (messages.language() == "zh" ? "" : " ") +
                   messages.say(finding.detail));
}

std::string show_briefly(const Finding& finding, int deal_shown, const Rules& rules,
                         const std::vector<SourceFile>& sources, const Messages& messages) {
    const std::string space = messages.language() == "zh" ? "" : " ";
    std::string sentence = state_problem(finding, rules, messages);
    if (!finding.mistake.empty() && !is_difference(finding.part)) {
        const std::string title = messages.say("mistake." + finding.mistake + ".title");
        sentence += space + messages.say("own.in-short", {{"title", title}});
    }
    if (finding.mines && !is_difference(finding.part) && finding.deal != deal_shown) {
        sentence += space + messages.say("own.other-board", {{"deal", finding.deal}});
    }
    std::string text = wrapped(sentence, 2 * margin);
    text[margin] = '-';
    // The other problems name their cell or their key themselves.
    // If good moves came after the bad ones, the last few lines would show only those.
    const bool hides_bad_moves =
        finding.follows_bad_input && finding.game->steps.back().kind == Step::open;
    const bool needs_game = !hides_bad_moves && (criterion_of(finding.part) == Criterion::input ||
                                                 finding.reply.end != Reply::waits);
    const Lines typed = split(show_typed(finding, messages, most_typed_briefly), '\n');
    text += needs_game && typed.size() == 1 ? shortened("  " + typed[0], screen_width) + '\n' : "";
    const auto place = place_in(finding, sources);
    return text + (place ? "  " + show_place(*place, sources, messages) : "");
}

std::string draw_boards(const Finding& finding, const Rules& rules, const Messages& messages) {
    std::vector<Lines> blocks;
    int cols = 0;
    const auto draw = [&](const char* label, const std::optional<Grid>& grid, Cell marked) {
        if (grid) {
            const char symbol = rules.hidden_symbol.size() == 1 ? rules.hidden_symbol[0] : '*';
            blocks.push_back(draw_grid(messages.say(label), *grid, marked, symbol));
            cols = std::max(cols, grid->size().cols);
        }
    };
    draw("own.panel.mines", finding.mines == finding.expected ? std::nullopt : finding.mines, {});
    draw("panel.expected", finding.expected, {});
    draw("panel.yours", finding.actual, finding.marked);
    return side_by_side(blocks, 2 * cols + 7);
}

std::string show_finding(const Finding& finding, const Player& player,
                         const std::vector<SourceFile>& sources, const Messages& messages) {
    const std::string boards = draw_boards(finding, player.rules, messages);
    std::string text = show_typed(finding, messages) + show_printed(finding, player, messages);
    text += (boards.empty() ? "" : '\n' + boards) + '\n';
    text += wrapped(state_problem(finding, player.rules, messages), margin);
    if (const auto place = place_in(finding, sources)) {
        text += show_place(*place, sources, messages);
    }
    return text + show_cause(finding.mistake, player.rules, messages);
}

} // namespace sweep::player
