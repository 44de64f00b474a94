#include "tracer/drawn_arguments.hpp"

#include <map>

namespace sweep::tracer {
namespace {

int mines_beside(const Lines& mines, int row, int col) {
    int count = 0;
    for (int r = std::max(row - 1, 0); r <= row + 1 && r < static_cast<int>(mines.size()); ++r) {
        for (int c = std::max(col - 1, 0); c <= col + 1 && c < static_cast<int>(mines[r].size());
             ++c) {
            count += mines[r][c] == mine_cell ? 1 : 0;
        }
    }
    return count;
}

// A game with one or two mines, and a cell of it. Rows and columns count from 0 here.
struct Layout {
    Lines mines;
    Lines shown;
    int row;
    int col;
};

Layout draw_layout(std::size_t case_number, Random& random) {
    while (true) {
        const int rows = 2 + random.below(2);
        const int cols = 3 + random.below(2);
        Layout layout{Lines(rows, std::string(cols, safe_cell)),
                      Lines(rows, std::string(cols, hidden_cell)), 0, 0};
        for (int turn = 0; turn < 2; ++turn) {
            const int row = random.below(rows);
            layout.mines[row][random.below(cols)] = mine_cell;
        }
        int zeros = 0;
        for (int row = 0; row < rows; ++row) {
            for (int col = 0; col < cols; ++col) {
                const int count = mines_beside(layout.mines, row, col);
                zeros += count == 0 ? 1 : 0;
                if (case_number > 0 && count > 0 && random.below(3) == 0) {
                    const bool is_mine = layout.mines[row][col] == mine_cell;
                    layout.shown[row][col] =
                        is_mine ? flagged_cell : static_cast<char>('0' + count);
                }
            }
        }
        layout.row = random.below(rows);
        layout.col = random.below(cols);
        const bool is_zero = mines_beside(layout.mines, layout.row, layout.col) == 0;
        const bool is_hidden = layout.shown[layout.row][layout.col] == hidden_cell;
        if (layout.mines[layout.row][layout.col] == safe_cell && zeros <= 2 &&
            is_zero == (case_number == 0) && is_hidden == (case_number < 2)) {
            return layout;
        }
    }
}

} // namespace

Lines draw_arguments(const Function& function, std::size_t case_number, Random& random) {
    Layout layout = draw_layout(case_number, random);
    const int rows = static_cast<int>(layout.mines.size());
    const int cols = static_cast<int>(layout.mines[0].size());
    const std::string move = std::to_string(layout.row + 1) + ' ' + std::to_string(layout.col + 1);
    if (function.name == "clear_first_move") {
        layout.mines[layout.row][layout.col] = case_number < 2 ? mine_cell : safe_cell;
    } else if (function.name.ends_with("_mines") && function.name != "count_mines") {
        layout.mines = Lines(2, std::string(cols, safe_cell));
    }
    const Lines names{"easy", "medium", "hard", "expert"};
    const Lines lines{move, move + " 1", "x " + std::to_string(rows)};
    const std::string first_lines = function.name == "run_menu" ? "7;1;" : "x;";
    const std::map<std::string, std::string> values{
        {"mines", join(layout.mines, "/")},
        {"shown", join(layout.shown, "/")},
        {"board", join(layout.shown, "/")},
        {"row", std::to_string(layout.row + 1)},
        {"col", std::to_string(layout.col + 1)},
        {"rows", std::to_string(rows)},
        {"cols", std::to_string(cols)},
        {"mine_count", std::to_string(case_number < 2 ? 2 : rows * cols)},
        {"line", lines[case_number]},
        {"name", names[random.below(4)]},
        {"in", first_lines + move + ";9 9;" + move},
        {"started", std::to_string(random.below(5))},
        {"now", std::to_string(5 + random.below(60)) + ".7"},
        {"try.number", "3"},
        {"try.character", "*"},
        {"try.seed", std::to_string(random.below(1000))},
        {"try.opener", "open_cell"},
    };
    TypedArguments typed([&](const std::string& name, const char* kind, const Refusal* refused) {
        if (refused != nullptr) {
            throw Refusal(*refused);
        }
        const auto found = values.contains(name) ? values.find(name) : values.find(kind);
        return found == values.end() ? "" : found->second;
    });
    function.prepare(typed);
    return typed.words();
}

} // namespace sweep::tracer
