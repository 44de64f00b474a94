// Finds the area first, with a separate grid of visited cells, and opens it afterwards.
#include "recursive_expansion.hpp"

#include "mine_counting.hpp"
#include "padded_board.hpp"

#include <vector>

namespace sweep {

struct Cell {
    int row;
    int col;
};

void collect(const Board& mines, const Board& shown, Cell cell, Board& visited,
             std::vector<Cell>& area) {
    if (!is_playable(shown, cell.row, cell.col) || visited[cell.row][cell.col] == 'y' ||
        shown[cell.row][cell.col] != hidden_cell) {
        return;
    }
    visited[cell.row][cell.col] = 'y';
    area.push_back(cell);
    if (count_mines(mines, cell.row, cell.col) != 0) {
        return;
    }
    for (int row = cell.row - 1; row <= cell.row + 1; ++row) {
        for (int col = cell.col - 1; col <= cell.col + 1; ++col) {
            collect(mines, shown, Cell{row, col}, visited, area);
        }
    }
}

int expand_recursively(const Board& mines, Board& shown, int row, int col) {
    Board visited(shown.height(), shown.width(), 'n');
    std::vector<Cell> area;
    collect(mines, shown, Cell{row, col}, visited, area);
    for (const Cell& cell : area) {
        open_cell(mines, shown, cell.row, cell.col);
    }
    return static_cast<int>(area.size());
}

} // namespace sweep
