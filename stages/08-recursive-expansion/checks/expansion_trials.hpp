// What the checks of stages 08 and 13 try in order to name a mistake. You need not read this.
#pragma once

#include "opening_trials.hpp"

#include <algorithm>

// `mines` with every safe cell open.
inline Board all_open(const Board& mines) {
    Board shown = all_hidden(mines);
    for (const Cell cell : cells_holding(mines, safe_cell)) {
        shown[cell.row][cell.col] = opened(mines, cell);
    }
    return shown;
}

inline bool opens_empty_board(Size size) {
    const Board expected = all_open(filled_board(size, safe_cell));
    return try_empty_board(size, {1, 1}).left(expected) &&
           try_empty_board(size, {size.rows, size.cols}).left(expected);
}

// A board on which one step, in one direction, is the only way to reach `target`.
struct SingleStep {
    Board mines;
    Cell start;
    Cell target;
    Board expected;

    Trial attempt() const { return try_opening(mines, all_hidden(mines), start); }

    // All is right but the target, which is still hidden. It is tried twice, because something
    // left over from an earlier call can look the same once.
    bool is_missed() const {
        const Board all_but_target = with_cell(expected, target, hidden_cell);
        const bool missed_once = attempt().left(all_but_target);
        return missed_once && attempt().left(all_but_target);
    }
};

inline SingleStep single_step(const Direction& step) {
    if (step.down == 0 || step.right == 0) {
        const Board mines = filled_board(step.down == 0 ? Size{1, 2} : Size{2, 1}, safe_cell);
        const Cell start{step.down < 0 ? 2 : 1, step.right < 0 ? 2 : 1};
        return {mines, start, {start.row + step.down, start.col + step.right}, all_open(mines)};
    }
    // From a corner to the centre, between two numbers.
    const Cell start{2 - step.down, 2 - step.right};
    Board mines = filled_board({3, 3}, safe_cell);
    mines[start.row][4 - start.col] = mine_cell;
    mines[4 - start.row][start.col] = mine_cell;
    Board expected = all_hidden(mines);
    for (const Cell cell : {start, Cell{start.row, 2}, Cell{2, start.col}, Cell{2, 2}}) {
        expected[cell.row][cell.col] = opened(mines, cell);
    }
    return {mines, start, {2, 2}, expected};
}

inline std::vector<Direction> missed_directions() {
    std::vector<Direction> missed = directions();
    std::erase_if(missed, [](const Direction& step) { return !single_step(step).is_missed(); });
    return missed;
}

inline bool is_diagonal(const Direction& step) {
    return step.down != 0 && step.right != 0;
}

inline bool every_single_step_works() {
    return std::all_of(directions().begin(), directions().end(), [](const Direction& step) {
        return single_step(step).attempt().left(single_step(step).expected);
    });
}

// It opened nothing wrongly, but left some cells hidden.
inline bool falls_short(const Trial& trial, const Board& expected) {
    const std::vector<Cell> cells = cells_of(expected);
    return !trial.left(expected) && std::all_of(cells.begin(), cells.end(), [&](Cell cell) {
        const char found = trial.cell(cell.row, cell.col);
        return found == hidden_cell || found == expected[cell.row][cell.col];
    });
}

inline Trial try_for_depth(Size size, Cell start) {
    runtime::follow_every_call(true);
    Trial trial = try_empty_board(size, start);
    runtime::follow_every_call(false);
    return trial;
}

// A recursion goes one call deeper for each cell of a long, empty strip; a loop does not.
struct DepthTest {
    Trial deepest = try_for_depth({1, 3}, {1, 1});
    int shallow_depth = deepest.measures().depth;
    bool all_returned = true;
    bool all_right = true;

    DepthTest() {
        for (const Size size : {Size{1, 101}, Size{101, 1}}) {
            for (const Cell start : {Cell{1, 1}, Cell{size.rows, size.cols}}) {
                const Trial trial = try_for_depth(size, start);
                all_returned = all_returned && trial.returned();
                all_right = all_right && trial.left(all_open(filled_board(size, safe_cell)));
                if (trial.measures().depth >= deepest.measures().depth) {
                    deepest = trial;
                }
            }
        }
        deepest.answer.board.reset();
        deepest.scene.panels.pop_back();
    }

    // A library's own recursion, in a std::set say, stays well below this.
    bool is_deep(const Trial& trial) const { return trial.measures().depth > shallow_depth + 30; }

    bool recurses() const { return is_deep(deepest); }

    // A faulty recursion may get nowhere on a strip.
    bool recurses_anywhere() const {
        return recurses() || is_deep(try_for_depth({12, 12}, {6, 6}));
    }
};
