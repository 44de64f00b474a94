#include "player/grid.hpp"

#include <algorithm>
#include <utility>

namespace sweep::player {

int Grid::count(char symbol) const {
    return static_cast<int>(std::count(cells_.begin(), cells_.end(), symbol));
}

Grid Grid::drawn_over(Grid larger) const {
    for (const Cell cell : size_.every_cell()) {
        larger[cell] = (*this)[cell];
    }
    return larger;
}

Grid Grid::with_open_cells_of(const Grid& earlier) const {
    Grid both = *this;
    for (const Cell cell : size_.every_cell()) {
        both[cell] = !is_open(cell) && earlier.is_open(cell) ? earlier[cell] : both[cell];
    }
    return both;
}

bool is_count(char symbol) {
    return symbol >= '0' && symbol <= '8';
}

int count_around(const Grid& mines, Cell cell) {
    int count = 0;
    for (const Direction& step : directions()) {
        count += mines.is_mine(cell + step) ? 1 : 0;
    }
    return count;
}

bool is_won(const Grid& mines, const Grid& shown) {
    return !mines.size().first_cell(
        [&](Cell cell) { return !mines.is_mine(cell) && !shown.is_open(cell); });
}

bool same_cells_open(const Grid& one, const Grid& other) {
    return !one.size().first_cell(
        [&](Cell cell) { return one.is_open(cell) != other.is_open(cell); });
}

bool keeps_open_cells(const Grid& earlier, const Grid& later) {
    return !earlier.size().first_cell(
        [&](Cell cell) { return earlier.is_open(cell) && !later.is_open(cell); });
}

std::optional<char> symbol_of_mines(const Grid& board, const Grid& mines, Cell hit) {
    const auto mine =
        board.size().first_cell([&](Cell cell) { return mines.is_mine(cell) && cell != hit; });
    const char symbol = board[mine.value_or(board.size().has(hit) ? hit : Cell{1, 1})];
    const auto disagrees = [&](Cell cell) {
        return cell != hit && (board[cell] == symbol) != mines.is_mine(cell);
    };
    const bool has_mines = mine || mines.is_mine(hit);
    return has_mines && !board.size().first_cell(disagrees) ? std::optional(symbol) : std::nullopt;
}

Grid opened(const Grid& mines, Grid shown, Cell cell, const Spreading& spreading) {
    const auto digit = [&](Cell of) { return static_cast<char>('0' + count_around(mines, of)); };
    shown[cell] = digit(cell);
    Cells ring;
    if (shown[cell] == '0' || spreading.from_number) {
        ring.push_back(cell);
    }
    for (int distance = 0; distance < spreading.reach && !ring.empty(); ++distance) {
        for (const Cell from : std::exchange(ring, {})) {
            for (const Direction& step : spreading.steps) {
                const Cell next = from + step;
                if (!mines.size().has(next) || shown.is_open(next) || mines.is_mine(next) ||
                    (digit(next) != '0' && !spreading.opens_numbers)) {
                    continue;
                }
                shown[next] = digit(next);
                if (shown[next] == '0' || spreading.through_numbers) {
                    ring.push_back(next);
                }
            }
        }
    }
    return shown;
}

} // namespace sweep::player
