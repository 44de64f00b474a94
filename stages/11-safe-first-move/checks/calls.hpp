// How the checks of stage 11 call your function. You need not read this.
#pragma once

#include "harness/harness.hpp"
#include "safe_first_move.hpp"

#include <algorithm>
#include <climits>

using namespace sweep;

inline Trial clearing_trial(const Board& mines, Cell cell) {
    Trial trial(call_text("clear_first_move(mines, ", cell.row, cell.col, ", random)"));
    trial.given("panel.before", mines);
    return trial;
}

// One call.
struct Clearing {
    Board before;
    Cell cell;
    Observed result;
    bool used_random; // the one that it was given

    const Board& after() const { return *result->answer.board; }

    bool changes_nothing_and_gives(bool value) const { return result == Answer{value, before}; }

    bool clears_the_cell() const {
        return result.holds(result->cell(cell.row, cell.col) == safe_cell,
                            {"first-move.still-mined"}, cell) &&
               result == true;
    }

    // The first cell that was safe and now holds a mine.
    std::optional<Cell> new_home() const {
        for (int row = 1; row < before.height() - 1; ++row) {
            for (int col = 1; col < before.width() - 1; ++col) {
                if (before[row][col] == safe_cell && result->cell(row, col) == mine_cell) {
                    return Cell{row, col};
                }
            }
        }
        return std::nullopt;
    }

    // One safe cell gains a mine and the others stay, whatever became of the chosen cell.
    bool finds_a_new_home() const {
        const std::optional<Cell> stray = stray_in_border(after(), safe_cell);
        if (!result.holds(!stray, {"layout.border"}, stray.value_or(Cell{-1, -1}))) {
            return false;
        }
        const std::optional<Cell> home = new_home();
        if (!result.holds(home.has_value(), {"first-move.no-home"}) || !home) {
            return false;
        }
        const Board expected =
            with_cell(with_cell(before, *home, mine_cell), cell, result->cell(cell.row, cell.col));
        return result.holds(after() == expected, {"first-move.others-changed"});
    }

    bool moves_the_mine() const { return clears_the_cell() && finds_a_new_home(); }

    bool draws_from_random() const {
        return result.holds_so_far(used_random, {"first-move.no-draw"});
    }

    bool repeats(const Clearing& earlier) const {
        return result.holds_so_far(after() == earlier.after(), {"layout.same-seed"});
    }
};

inline Clearing clear(const Board& before, Cell cell, Random random = fresh_random()) {
    Trial trial = clearing_trial(before, cell);
    Board mines = before;
    Random unused = random;
    bool is_safe = false;
    trial.run([&] { is_safe = clear_first_move(mines, cell.row, cell.col, random); }, is_safe,
              mines, random);
    trial.answer = {is_safe, std::move(mines)};
    const bool used_random = random.below(INT_MAX) != unused.below(INT_MAX);
    return {before, cell, Observed(std::move(trial)), used_random};
}

inline Board full_of_mines(Size size) {
    Board mines = filled_board(size, safe_cell);
    for (const Cell cell : cells_of(mines)) {
        mines[cell.row][cell.col] = mine_cell;
    }
    return mines;
}

// A board of 9 x 9 with so many safe cells in seeded places, and a mine in the middle.
constexpr Cell middle{5, 5};
inline Board board_with_room(int safe_cells) {
    Board mines = full_of_mines({9, 9});
    while (safe_cells > 0) {
        const int row = 1 + seeded_random().below(9);
        const int col = 1 + seeded_random().below(9);
        if (mines[row][col] == mine_cell && (row != middle.row || col != middle.col)) {
            mines[row][col] = safe_cell;
            --safe_cells;
        }
    }
    return mines;
}

// With 40 homes to choose from, a right answer takes the same one 10 times once in 2e14 seeds.
inline bool home_varies(const Board& mines, Cell cell) {
    const Clearing first = clear(mines, cell);
    for (int run = 1; run < 10; ++run) {
        if (clear(mines, cell).after() != first.after()) {
            return true;
        }
    }
    return first.result.holds(false, {"first-move.always-the-same"});
}

inline bool favours_no_home(const Board& mines, Cell cell, int runs) {
    std::vector<int> times(static_cast<std::size_t>(mines.height()) * mines.width());
    for (int run = 0; run < runs; ++run) {
        const Clearing clearing = clear(mines, cell);
        const std::optional<Cell> home = clearing.new_home();
        if (!clearing.moves_the_mine() || !home) {
            return false;
        }
        ++times[home->row * mines.width() + home->col];
    }
    const std::vector<Cell> homes = cells_holding(mines, safe_cell);
    const auto kinds = static_cast<int>(homes.size());
    const Observed summary(clearing_trial(mines, cell));
    return std::all_of(homes.begin(), homes.end(), [&](Cell home) {
        const int seen = times[home.row * mines.width() + home.col];
        return summary.holds(
            is_fair(seen, runs, 1.0 / kinds),
            {"first-move.unfair", {{"runs", runs}, {"seen", seen}, {"fair", runs / kinds}}}, home);
    });
}
