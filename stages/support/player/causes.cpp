#include "player/causes.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace sweep::player {
namespace {

constexpr std::size_t rounds_that_tell = 40; // one cause from the other
constexpr std::size_t cells_that_tell = 8;
constexpr double most_luck = 1e-8;

template <typename Test>
bool always(const std::vector<SeenMove>& seen, Test test) {
    return std::all_of(seen.begin(), seen.end(), test);
}

// The same game is often played again, which proves nothing new.
std::size_t cells_played(const std::vector<SeenMove>& seen) {
    std::set<std::pair<int, int>> cells;
    for (const SeenMove& move : seen) {
        cells.emplace(move.cell.row, move.cell.col);
    }
    return cells.size();
}

// If each count leaves out that neighbour, and perhaps has another twice in its place: which it is.
std::optional<Sentence> misses_neighbour(const std::vector<SeenMove>& seen,
                                         const Direction& missed) {
    const auto has_in_its_place = [&](const Direction& extra) {
        return always(seen, [&](const SeenMove& move) {
            return move.after[move.cell] == '0' + count_around(move.mines, move.cell) -
                                                (move.mines.is_mine(move.cell + missed) ? 1 : 0) +
                                                (move.mines.is_mine(move.cell + extra) ? 1 : 0);
        });
    };
    if (has_in_its_place(Direction{})) { // the cell itself, which is safe
        return Sentence{missed.name};
    }
    if (std::any_of(directions().begin(), directions().end(), has_in_its_place)) {
        return Sentence{"own.neighbour-twice"};
    }
    return std::nullopt;
}

// A few boards may fit several of these mistakes. Then none is named.
void name_neighbour_cause(Finding& finding, const std::vector<SeenMove>& seen) {
    std::vector<std::pair<std::string, Sentence>> causes;
    if (always(seen, [](const SeenMove& move) {
            const int count = count_around(move.mines, move.cell);
            return (move.after[move.cell] == '0' + count) == move.mines.size().has(move.cell, 1);
        })) {
        causes.emplace_back("border-not-filled", finding.detail);
    }
    for (const Direction& direction : directions()) {
        if (const auto detail = misses_neighbour(seen, direction)) {
            causes.emplace_back("neighbour-missed", *detail);
        }
    }
    if (causes.size() == 1) {
        finding.mistake = causes[0].first;
        finding.detail = causes[0].second;
    }
}

void name_count_cause(Finding& finding, const std::vector<SeenMove>& seen) {
    const auto shows = [&](auto symbol_for) {
        return always(seen, [&](const SeenMove& move) {
            const int symbol = symbol_for(move, count_around(move.mines, move.cell));
            return move.after[move.cell] == static_cast<char>(symbol);
        });
    };
    if (shows([](const SeenMove&, int count) { return '0' + count; })) {
        return; // only the cells of an area are wrong, and many mistakes give the same boards
    }
    if (always(seen, [](const SeenMove& move) { // a 0 may have become a blank
            const int count = count_around(move.mines, move.cell);
            return count == 0 || move.after[move.cell] == count;
        })) {
        finding.mistake = "digit-not-converted";
    } else if (shows([](const SeenMove&, int count) { return 9 * '0' + count; }) ||
               shows([](const SeenMove&, int count) { return 8 * '0' + count; })) {
        finding.mistake = "char-sum-not-converted";
    }
    if (finding.mistake.empty() && cells_played(seen) >= cells_that_tell) {
        name_neighbour_cause(finding, seen);
    }
}

void name_area_cause(Finding& finding, const std::vector<SeenMove>& seen) {
    const auto acts_like = [&](const Spreading& spreading) {
        return always(seen, [&](const SeenMove& move) {
            return same_cells_open(move.after,
                                   opened(move.mines, move.before, move.cell, spreading));
        });
    };
    const std::vector<Direction> straight(directions().begin(), directions().begin() + 4);
    const std::pair<const char*, Spreading> mistakes[] = {
        {"expansion-missing", {.reach = 0}},
        {"expansion-four-neighbours", {.steps = straight}},
        {"expansion-stops-early", {.reach = 1}},
        {"numbers-left-hidden", {.opens_numbers = false}},
        {"expansion-from-number", {.from_number = true}},
        {"expansion-through-numbers", {.through_numbers = true}},
    };
    for (const auto& [mistake, spreading] : mistakes) {
        if (acts_like(spreading)) {
            finding.mistake = mistake;
            return;
        }
    }
    Lines missed;
    for (std::size_t index = 0; index < directions().size(); ++index) {
        if (acts_like(without_direction(index))) {
            missed.emplace_back(directions()[index].name);
        }
    }
    if (!missed.empty()) {
        finding.mistake = "expansion-direction-missed";
    }
    if (missed.size() == 1) {
        finding.detail = {missed[0]};
    }
}

} // namespace

Spreading without_direction(std::size_t direction) {
    Spreading spreading;
    spreading.steps.erase(spreading.steps.begin() + static_cast<std::ptrdiff_t>(direction));
    return spreading;
}

void name_cause(Finding& finding, const std::vector<SeenMove>& seen) {
    const std::string& key = finding.problem.key;
    if (!finding.mistake.empty() || !finding.game) {
        return;
    }
    if (key == "own.wrong-count") {
        name_count_cause(finding, seen);
    } else if (key == "own.wrong-area") {
        name_area_cause(finding, seen);
    } else if (criterion_of(finding.part) == Criterion::area &&
               (runs_out_of_room(finding.fault) || key == "own.spins")) {
        finding.mistake = "expansion-never-ends";
    } else if (key == "own.not-opened" && !finding.game->deal.mines.size().has(finding.marked, 1)) {
        const Cell cell = finding.marked;
        const auto never = [&](auto in_line) {
            return always(seen, [&](const SeenMove& move) { return !in_line(move.cell); });
        };
        const bool whole_line = never([&](Cell other) { return other.row == cell.row; }) ||
                                never([&](Cell other) { return other.col == cell.col; });
        finding.mistake = whole_line ? "edge-refused" : "";
    }
}

std::optional<Sentence> line_never_mined(const std::vector<Grid>& layouts) {
    std::map<int, int> in_row;
    std::map<int, int> in_col;
    int total = 0;
    for (const Grid& layout : layouts) {
        for (const Cell mine :
             layout.size().cells_where([&](Cell cell) { return layout.is_mine(cell); })) {
            ++in_row[mine.row];
            ++in_col[mine.col];
            ++total;
        }
    }
    for (const bool is_row : {true, false}) {
        const Size size = layouts.empty() ? Size{} : layouts[0].size();
        const int lines = is_row ? size.rows : size.cols;
        for (int line = 1; line <= lines; ++line) {
            if ((is_row ? in_row : in_col)[line] == 0 &&
                std::pow(1 - 1.0 / lines, total) < most_luck) {
                return Sentence{is_row ? "own.row-never-mined" : "own.col-never-mined",
                                {{"line", line}, {"rounds", std::ssize(layouts)}}};
            }
        }
    }
    return std::nullopt;
}

std::string cause_of_mine_count(const std::vector<Grid>& layouts, int mines) {
    int total = 0;
    int most = 0;
    for (const Grid& layout : layouts) {
        total += layout.count('1');
        most = std::max(most, layout.count('1'));
    }
    // If no round has the course's number, the program may aim at another.
    if (layouts.size() < rounds_that_tell || most > mines ||
        (most < mines && !line_never_mined(layouts))) {
        return "";
    }
    // Of 10 mines on 9 x 9, cells drawn twice leave 9.5 on average, and a range that takes in a
    // line of the border leaves 9 at most. A cause is named only if the average is clearly its own.
    const Size size = layouts[0].size();
    const double with_duplicates = size.cells() * (1 - std::pow(1 - 1.0 / size.cells(), mines));
    const double with_border = mines * (1 - 1.0 / (std::max(size.rows, size.cols) + 1));
    const double gap = with_duplicates - with_border;
    const double average = static_cast<double>(total) / static_cast<double>(layouts.size());
    if (gap <= 0) {
        return "";
    }
    if (line_never_mined(layouts) || average <= with_border - gap / 2) {
        return average < with_duplicates - gap / 2 ? "mine-in-border" : "";
    }
    return average >= with_duplicates - gap / 2 ? "placement-duplicates" : "";
}

} // namespace sweep::player
