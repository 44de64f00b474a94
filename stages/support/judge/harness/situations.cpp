#include "harness/situations.hpp"

#include "harness/session.hpp"

#include <algorithm>
#include <climits>

namespace sweep {
namespace {

constexpr int most_small_cells = 9;

int cells_beside(const Board& board, Cell cell, char value) {
    const Size size = size_of(board);
    const auto holds_value = [&](const Direction& step) {
        const Cell other = cell + step;
        return lies_on(size, other) && board[other.row][other.col] == value;
    };
    return static_cast<int>(std::count_if(directions().begin(), directions().end(), holds_value));
}

// Counts through hidden, flagged and open for every cell, as the digits of a number in base 3.
void visit_every_state(Situation now, const std::function<void(const Situation&)>& visit) {
    const std::vector<Cell> cells = cells_of(now.mines);
    int states = 1;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        states *= 3;
    }
    for (int state = 1; state < states; ++state) {
        bool possible = true;
        int digits = state;
        for (const Cell cell : cells) {
            const char looks[] = {hidden_cell, flagged_cell, opened(now.mines, cell)};
            now.shown[cell.row][cell.col] = looks[digits % 3];
            possible = possible && !(digits % 3 == 2 && now.mines[cell.row][cell.col] == mine_cell);
            digits /= 3;
        }
        if (possible && settled(now.shown) == now.shown) {
            visit(now);
        }
    }
}

void visit_small(Size size, bool in_every_state,
                 const std::function<void(const Situation&)>& visit) {
    const Board empty = filled_board(size, safe_cell);
    const std::vector<Cell> cells = cells_of(empty);
    Situation now{empty, all_hidden(empty), cells_off(empty)};
    visit(now);

    now.moves = cells;
    for (unsigned layout = 0; layout < 1U << cells.size(); ++layout) {
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const bool mined = (layout >> index & 1U) != 0;
            now.mines[cells[index].row][cells[index].col] = mined ? mine_cell : safe_cell;
        }
        visit(now);
        if (in_every_state) {
            visit_every_state(now, visit);
        }
    }
}

Situation seeded_situation(Size size, int percent_mines, bool under_way) {
    Random& random = seeded_random();
    Board mines = filled_board(size, safe_cell);
    Board shown = all_hidden(mines);
    const std::vector<Cell> cells = cells_of(mines);
    for (const Cell cell : cells) {
        mines[cell.row][cell.col] = random.below(100) < percent_mines ? mine_cell : safe_cell;
    }

    // The player has cleared the columns on the left, and tried some cells elsewhere.
    const int cleared_cols = random.below(size.cols);
    for (const Cell cell : under_way ? cells : std::vector<Cell>()) {
        const bool tried = cell.col <= cleared_cols || random.below(5) == 0;
        if (random.below(8) == 0) {
            shown[cell.row][cell.col] = flagged_cell;
        } else if (tried && mines[cell.row][cell.col] == safe_cell) {
            shown[cell.row][cell.col] = opened(mines, cell);
        }
    }

    const std::vector<Cell> off = cells_off(mines);
    std::vector<Cell> moves{cells.back(), off[random.below(static_cast<int>(off.size()))]};
    const int drawn_moves = percent_mines == 0 ? 1 : 4; // an empty board is slow, and all alike
    for (int move = 0; move < drawn_moves; ++move) {
        moves.push_back(cells[random.below(size.cells())]);
    }
    return {mines, settled(shown), moves};
}

// Behind all that are no larger.
void add_in_order(std::vector<Size>& sizes, Size size) {
    const auto is_larger = [&](Size other) { return other.cells() > size.cells(); };
    sizes.insert(std::find_if(sizes.begin(), sizes.end(), is_larger), size);
}

} // namespace

Board settled(Board shown) {
    for (bool changed = true; changed;) {
        changed = false;
        for (const Cell cell : cells_holding(shown, '0')) {
            if (cells_beside(shown, cell, hidden_cell) > 0) {
                shown[cell.row][cell.col] = hidden_cell;
                changed = true;
            }
        }
    }
    return shown;
}

void for_each_small_situation(int most_cells, int most_cells_under_way,
                              const std::function<void(const Situation&)>& visit) {
    for (const Size size : small_sizes()) {
        if (size.cells() <= most_cells) {
            visit_small(size, size.cells() <= most_cells_under_way, visit);
        }
    }
}

void for_each_seeded_situation(const std::function<void(const Situation&)>& visit) {
    for (const Size size : seeded_sizes()) {
        for (const int percent_mines : {0, 8, 20, 85}) {
            visit(seeded_situation(size, percent_mines, false));
            visit(seeded_situation(size, percent_mines, true));
        }
    }
}

std::vector<Size> small_sizes() {
    std::vector<Size> sizes;
    for (int rows = 1; rows <= most_small_cells; ++rows) {
        for (int cols = 1; rows * cols <= most_small_cells; ++cols) {
            add_in_order(sizes, {rows, cols});
        }
    }
    return sizes;
}

std::vector<Size> seeded_sizes() {
    Random& random = seeded_random();
    std::vector<Size> sizes{{3, 4}, {4, 3}, {4, 4}, {5, 5}, {9, 9}, {24, 9}, largest_game};
    add_in_order(sizes, {1, 31 + random.below(10)});
    add_in_order(sizes, {31 + random.below(10), 1});
    for (int drawn = 0; drawn < 12; ++drawn) {
        add_in_order(sizes, {2 + random.below(7), 3 + random.below(6)});
    }
    return sizes;
}

std::vector<Cell> cells_off(const Board& board) {
    const int height = board.height();
    const int width = board.width();
    std::vector<Cell> cells = border_of(board);
    cells.insert(cells.end(), {{-1, 1}, {1, -1}, {-1, -1}, {height, 1}, {1, width}, {999, 999}});
    cells.insert(cells.end(), {{INT_MAX, 1}, {1, INT_MAX}, {INT_MIN, 1}, {1, INT_MIN}});
    // These become 1 in a char or a short.
    cells.insert(cells.end(), {{65537, 1}, {1, 65537}});
    return cells;
}

char opened(const Board& mines, Cell cell) {
    return static_cast<char>('0' + cells_beside(mines, cell, mine_cell));
}

Random& seeded_random() {
    return session().random();
}

Random fresh_random() {
    return Random(static_cast<std::uint64_t>(seeded_random().below(INT_MAX)));
}

} // namespace sweep
