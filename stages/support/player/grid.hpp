// The game as the rules describe it, on a board of any size.
#pragma once

#include "base/cells.hpp"

#include <optional>
#include <string>
#include <vector>

namespace sweep::player {

// Stands for whichever symbol a program draws for a hidden cell.
constexpr char hidden = '\x7f';

// What a board shows, or where the mines are: '1' for a mine and '0' for none.
class Grid {
public:
    explicit Grid(Size size = {}, char fill = hidden) : size_(size), cells_(size.cells(), fill) {}

    bool operator==(const Grid&) const = default;
    char& operator[](Cell cell) { return cells_[index_of(cell)]; }
    char operator[](Cell cell) const { return cells_[index_of(cell)]; }
    Size size() const { return size_; }
    int count(char symbol) const;
    int open_cells() const { return size_.cells() - count(hidden); }
    bool is_open(Cell cell) const { return size_.has(cell) && (*this)[cell] != hidden; }
    bool is_mine(Cell cell) const { return size_.has(cell) && (*this)[cell] == '1'; }

    Grid drawn_over(Grid larger) const;                 // these cells, and the rest from that board
    Grid with_open_cells_of(const Grid& earlier) const; // where this board hides them

private:
    std::size_t index_of(Cell cell) const { return (cell.row - 1) * size_.cols + cell.col - 1; }

    Size size_;
    std::string cells_;
};

bool is_count(char symbol);
int count_around(const Grid& mines, Cell cell);
bool is_won(const Grid& mines, const Grid& shown);
bool same_cells_open(const Grid& one, const Grid& other);
bool keeps_open_cells(const Grid& earlier, const Grid& later);

// The symbol that a board has on every mine and nowhere else, if there is one. The mine that was
// `hit` may have a mark of its own.
std::optional<char> symbol_of_mines(const Grid& board, const Grid& mines, Cell hit = {});

// How an area opens. The defaults are the rule, and each other value is a mistake.
struct Spreading {
    std::vector<Direction> steps = directions();
    int reach = 1'000'000;
    bool opens_numbers = true;
    bool from_number = false;
    bool through_numbers = false;
};

// The board after a safe move.
Grid opened(const Grid& mines, Grid shown, Cell cell, const Spreading& spreading = {});

} // namespace sweep::player
