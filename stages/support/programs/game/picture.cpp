#include "game/picture.hpp"

#include "board.hpp"

#include <algorithm>

namespace sweep::game {
namespace {

// ANSI codes. Bright colours and reversed video are legible on dark and light screens alike.
const char* colour_of(char cell) {
    constexpr const char* of_count[] = {"2", "94", "32", "91", "35", "31", "36", "33", "1"};
    if (cell >= '0' && cell <= '8') {
        return of_count[cell - '0'];
    }
    return cell == flagged_cell    ? "1;7;33"
           : cell == revealed_mine ? "1;31"
           : cell == exploded_mine ? "1;7;31"
                                   : "0";
}

std::string painted(const std::string& text, const char* colour) {
    return std::string("\033[") + colour + "m" + text + "\033[0m";
}

bool fits(const Picture& picture, int columns) {
    const Lines lines = picture.heading + picture.rows;
    return std::all_of(lines.begin(), lines.end(), [&](const std::string& line) {
        return display_width(line) < columns; // Windows' console wraps a line that is full
    });
}

std::string two_wide(const std::string& label) {
    return label.size() == 1 ? ' ' + label : label;
}

// Every field is kept, so that a fault in print_board still shows.
Picture narrower(const Picture& picture, const std::string& gap) {
    const Lines labels = split_at_blanks(picture.heading[0]);
    Picture result{{"  ", ""}, {}};
    for (std::size_t index = 0; index < labels.size(); ++index) {
        const std::string label = two_wide(labels[index]);
        const std::string before = index == 1 ? " " : gap;
        result.heading[0] += index == 0 ? "" : before + label.substr(0, 1);
        result.heading[1] += index == 0 ? label : before + label.substr(1);
    }
    for (const std::string& row : picture.rows) {
        const Lines fields = split_at_blanks(row);
        result.rows.push_back(fields.empty() ? ""
                                             : two_wide(fields[0]) + ' ' +
                                                   join({fields.begin() + 1, fields.end()}, gap));
    }
    return result;
}

} // namespace

Picture fitted(const std::string& printed, int columns) {
    const Lines lines = split(printed, '\n');
    if (lines.empty()) {
        return {};
    }
    Picture whole{{lines[0]}, {lines.begin() + 1, lines.end()}};
    for (const Picture& picture : {whole, narrower(whole, " "), narrower(whole, "")}) {
        if (fits(picture, columns)) {
            return picture;
        }
    }
    return whole;
}

std::string plain(const Picture& picture) {
    std::string result;
    for (const std::string& line : picture.heading + picture.rows) {
        result += line + '\n';
    }
    return result;
}

std::string coloured(const Picture& picture) {
    std::string result;
    for (const std::string& line : picture.heading) {
        result += painted(line, "1") + '\n';
    }
    for (const std::string& line : picture.rows) {
        const std::size_t label = line.find(' ', line.find_first_not_of(' '));
        result += painted(line.substr(0, label), "1");
        for (std::size_t at = label; at < line.size(); ++at) {
            const bool is_plain = line[at] <= ' ' || line[at] > '~' || line[at] == hidden_cell;
            result += is_plain ? line.substr(at, 1) : painted({line[at]}, colour_of(line[at]));
        }
        result += '\n';
    }
    return result;
}

} // namespace sweep::game
