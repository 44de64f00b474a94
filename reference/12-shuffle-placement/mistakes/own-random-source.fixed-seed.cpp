// Called std::shuffle with a new generator, which starts the same way every time.
#include "shuffle_placement.hpp"

#include "move_validation.hpp"
#include "padded_board.hpp"

#include <algorithm>
#include <random>
#include <vector>

namespace sweep {

bool shuffle_mines(Board& mines, int count, Random&) {
    if (count < 0 || count >= row_count(mines) * col_count(mines)) {
        return false;
    }
    std::vector<Position> cells;
    for (int row = 1; row <= row_count(mines); ++row) {
        for (int col = 1; col <= col_count(mines); ++col) {
            cells.push_back({row, col});
        }
    }
    std::mt19937 generator;
    std::shuffle(cells.begin(), cells.end(), generator);
    cells.resize(count);
    for (const Position& cell : cells) {
        mines[cell.row][cell.col] = mine_cell;
    }
    return true;
}

} // namespace sweep
