// How the checks of stage 01 call your functions. You need not read this.
#pragma once

#include "harness/harness.hpp"
#include "harness/survival.hpp"
#include "padded_board.hpp"

#include <algorithm>

using namespace sweep;

inline Observed made(Size size, char fill) {
    const std::string closing = std::string(", '") + fill + "')";
    Trial trial(call_text("make_board(", size.rows, size.cols, closing.c_str()));
    trial.scene.with_border = true;
    std::optional<Board> board;
    trial.run([&] { board = make_board(size.rows, size.cols, fill); }, board);
    trial.answer.board = board.value_or(Board(0, 0, fill));
    return Observed(std::move(trial));
}

inline Observed counted(const char* call, int (*count)(const Board&), Size size) {
    const Board board = filled_board(size, hidden_cell);
    Trial trial(call);
    trial.given("panel.board", board);
    int number = 0;
    trial.run([&] { number = count(board); }, number);
    trial.answer = {number};
    return Observed(std::move(trial));
}

// Each of these takes the playable size of a board.
inline Observed rows_of(Size size) {
    return counted("row_count(board)", row_count, size);
}

inline Observed cols_of(Size size) {
    return counted("col_count(board)", col_count, size);
}

inline Observed playable(Size size, Cell cell) {
    const Board board = filled_board(size, hidden_cell);
    Trial trial(call_text("is_playable(board, ", cell.row, cell.col));
    trial.given("panel.board", board);
    bool answer = false;
    trial.run([&] { answer = is_playable(board, cell.row, cell.col); }, answer);
    trial.answer = {answer};
    return Observed(std::move(trial));
}

// is_playable crashes or hangs even in the middle of a board, perhaps in a count that it calls.
// That is charged once, and not again for each bound.
inline bool breaks_down() {
    return dies_or([] { return broke_off(*playable({5, 5}, {3, 3})); });
}

// To accept every cell is not to tell one from another.
inline bool refuses_some_cell() {
    return playable({5, 5}, {-9, -9}) == false || playable({5, 5}, {99, 99}) == false;
}

// Every row and column of a board, without every cell of a large one: its edges and a diagonal.
// Then its border, and cells beyond.
inline std::vector<Cell> cells_to_try(Size size) {
    const Board board = filled_board(size, hidden_cell);
    std::vector<Cell> cells = cells_of(board);
    std::erase_if(cells, [&](Cell cell) {
        return cell.row > 1 && cell.row < size.rows && cell.col > 1 && cell.col < size.cols &&
               cell.row != cell.col && size.rows * size.cols > 81;
    });
    const std::vector<Cell> off = cells_off(board);
    cells.insert(cells.end(), off.begin(), off.end());
    return cells;
}

// If this is false, a check on one of the two bounds has failed too.
inline bool knows_both_bounds() {
    const Cell cells[] = {{0, 1}, {1, 0}, {-1, 1}, {1, -1}, {3, 1}, {1, 3}, {99, 1}, {1, 99}};
    return std::all_of(std::begin(cells), std::end(cells), [](Cell cell) {
        return playable({2, 2}, cell) == false;
    });
}
