// Lines for the player of stage 07 to type, drawn from the seed. You need not read this.
#pragma once

#include "scripted_game.hpp"

inline std::string any_of(const Lines& choices) {
    return choices[seeded_random().below(static_cast<int>(choices.size()))];
}

// In any of the ways that parse_position allows.
inline std::string typed(Cell cell) {
    return any_of({"", " "}) + std::to_string(cell.row) + any_of({" ", ",", " \t"}) +
           std::to_string(cell.col) + any_of({"", "\r"});
}

// Safe, hidden cells, each once. None of them ends the game.
inline std::vector<Cell> any_safe_cells(int count) {
    std::vector<Cell> cells = cells_of(filled_board({9, 9}, hidden_cell));
    std::erase_if(cells, [](Cell cell) { return cell.row == cell.col && cell.row <= 5; });
    for (int index = 0; index < count; ++index) {
        const int left = static_cast<int>(cells.size()) - index;
        std::swap(cells[index], cells[index + seeded_random().below(left)]);
    }
    cells.resize(count);
    return cells;
}

// Up to four good moves that no slip with row and column can turn into another.
inline Lines any_opening() {
    Lines lines;
    for (int side = 6; side <= 9; ++side) {
        if (seeded_random().below(2) == 0) {
            lines.push_back(typed({side, side}));
        }
    }
    return lines;
}

inline std::string any_bad_line() {
    return any_of({"x", "", "1", "0", "1 3 5", "3 3x", "two words"});
}

inline std::string any_refused_cell() {
    return any_of({"0 0", "10 10", "-1 -1", "99 99", "4 4", "5 5"});
}

// A line that ends the student's round, so that the menu can be judged even if moves go astray.
inline std::string line_that_ends_a_round() {
    return round_of({"2 2"}).asked_for_more ? "finish" : "2 2";
}

inline bool has_dealt(const Reply& reply) {
    return std::count(reply.actions.begin(), reply.actions.end(), "deal") > 0;
}
