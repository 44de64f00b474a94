// How the checks of stages 03 and 12 call your function. You need not read this.
#pragma once

#include "harness/harness.hpp"

#include <bit>

using namespace sweep;

struct Placer {
    const char* name;
    bool (*place)(Board& mines, int count, Random& random);
};
extern const Placer placer; // each suite.cpp says which function is meant

inline Trial placement_trial(Size size, int count) {
    Trial trial(std::string(placer.name) + "(mines, " + std::to_string(count) + ", random)");
    trial.given("panel.mines", filled_board(size, safe_cell));
    return trial;
}

inline Trial try_placing(Size size, int count, Random& random, const char* if_stuck = "") {
    Trial trial = placement_trial(size, count);
    trial.scene.mistake_if_it_hangs = if_stuck;
    trial.scene.mistake_if_it_crashes = if_stuck;
    Board mines = filled_board(size, safe_cell);
    trial.run([&] { trial.answer.value = placer.place(mines, count, random); });
    trial.answer.board = mines;
    return trial;
}

inline Trial try_placing(Size size, int count, const char* if_stuck = "") {
    Random random = fresh_random();
    return try_placing(size, count, random, if_stuck);
}

inline bool is_valid(const Trial& trial, int count) {
    const Board& mines = *trial.answer.board;
    const Size size = size_of(mines);
    return trial.gave(true) && border_is_all(mines, safe_cell) &&
           count_of(mines, mine_cell) == count &&
           count_of(mines, safe_cell) == size.rows * size.cols - count;
}

inline bool expect_valid(const Trial& trial, int count) {
    const Board& mines = *trial.answer.board;
    if (is_valid(trial, count)) {
        return true;
    }
    if (!trial.gave(true)) {
        return trial.expect(true);
    }
    if (const std::optional<Cell> stray = stray_in_border(mines, safe_cell)) {
        return trial.expect_that(false, {"layout.border"}, *stray);
    }
    const int placed = count_of(mines, mine_cell);
    const Sentence wrong_count{"layout.count", {{"expected", count}, {"actual", placed}}};
    return trial.expect_that(false, placed != count ? wrong_count : Sentence{"layout.symbols"});
}

// Every cell that got a mine in some run, the border's too.
struct Coverage {
    Board mined;
    bool all_valid = true;

    bool is_complete() const { return all_valid && count_of(mined, safe_cell) == 0; }
};

inline Coverage coverage(Size size, int count, int runs) {
    Coverage result{filled_board(size, safe_cell)};
    for (int run = 0; run < runs; ++run) {
        const Trial trial = try_placing(size, count);
        result.all_valid = result.all_valid && is_valid(trial, count);
        for (int row = 0; row < size.rows + 2; ++row) {
            for (int col = 0; col < size.cols + 2; ++col) {
                if (trial.cell(row, col) == mine_cell) {
                    result.mined[row][col] = mine_cell;
                }
            }
        }
        if (trial.never_ended()) {
            break;
        }
    }
    return result;
}

inline bool keeps_to_nine() {
    const Board mined = coverage({20, 20}, 30, 5).mined;
    bool reaches_down = false;
    bool reaches_right = false;
    for (const Cell cell : cells_holding(mined, mine_cell)) {
        reaches_down = reaches_down || cell.row > 11;
        reaches_right = reaches_right || cell.col > 11;
    }
    const bool scatters = count_of(mined, mine_cell) > 40;
    return scatters && (!reaches_down || !reaches_right || try_placing({20, 20}, 130).gave(false));
}

inline bool only_squares_work() {
    return coverage({3, 3}, 1, 250).is_complete() &&
           !(coverage({2, 4}, 1, 250).is_complete() && coverage({4, 2}, 1, 250).is_complete());
}

// Deals many small boards, and expects each layout about equally often.
inline bool expect_fair(Size size, int count, int runs) {
    constexpr int runs_per_trial = 100;
    const Board empty = filled_board(size, safe_cell);
    const std::vector<Cell> cells = cells_of(empty);
    std::vector<int> times_seen(1U << cells.size()); // a layout has one bit per cell
    Board mines = empty;
    for (int run = 0; run < runs; run += runs_per_trial) {
        Random random = fresh_random();
        Trial trial = placement_trial(size, count);
        trial.run([&] {
            for (int repeat = 0; repeat < runs_per_trial; ++repeat) {
                mines = empty;
                placer.place(mines, count, random);
                unsigned layout = 0;
                for (const Cell cell : cells) {
                    layout = 2 * layout + (mines[cell.row][cell.col] == mine_cell ? 1 : 0);
                }
                ++times_seen[layout];
            }
        });
        trial.expect_that(true, {});
    }

    std::vector<unsigned> layouts;
    for (unsigned layout = 0; layout < times_seen.size(); ++layout) {
        if (std::popcount(layout) == count) {
            layouts.push_back(layout);
        }
    }
    const auto kinds = static_cast<int>(layouts.size());
    for (const unsigned layout : layouts) {
        if (!is_fair(times_seen[layout], runs, 1.0 / kinds)) {
            unsigned bit = 1U << cells.size();
            for (const Cell cell : cells) {
                bit /= 2;
                mines[cell.row][cell.col] = (layout & bit) != 0 ? mine_cell : safe_cell;
            }
            Trial trial = placement_trial(size, count);
            trial.scene.panels.clear();
            trial.given("panel.layout", mines);
            return trial.expect_that(
                false, {"layout.unfair",
                        {{"runs", runs}, {"seen", times_seen[layout]}, {"fair", runs / kinds}}});
        }
    }
    return true;
}

// A bias can need a large board. The columns up to each one should get their share of the mines.
inline void expect_even_spread(Size size, int count, int runs) {
    std::vector<int> mines_in_col(size.cols + 1);
    for (int run = 0; run < runs; ++run) {
        const Trial trial = try_placing(size, count);
        expect_valid(trial, count);
        for (const Cell cell : cells_holding(*trial.answer.board, mine_cell)) {
            ++mines_in_col[cell.col];
        }
    }
    Trial trial = placement_trial(size, count);
    trial.scene.panels.clear();
    int seen = 0;
    for (int col = 1; col < size.cols; ++col) {
        seen += mines_in_col[col];
        const int fair = runs * count * col / size.cols;
        trial.expect_that(is_fair(seen, runs * count, 1.0 * col / size.cols), {"layout.uneven",
                                                                               {{"runs", runs},
                                                                                {"rows", size.rows},
                                                                                {"cols", size.cols},
                                                                                {"col", col},
                                                                                {"seen", seen},
                                                                                {"fair", fair}}});
    }
}
