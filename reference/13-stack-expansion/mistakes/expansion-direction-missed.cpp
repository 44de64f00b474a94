// A slip in the table of offsets: up and left comes twice, up and right never.
#include "stack_expansion.hpp"

#include "mine_counting.hpp"
#include "move_validation.hpp"

#include <stack>

namespace sweep {

const Position steps[] = {{-1, -1}, {-1, 0}, {-1, -1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}};

int expand_with_stack(const Board& mines, Board& shown, int row, int col) {
    std::stack<Position> cells;
    cells.push({row, col});
    int opened = 0;
    while (!cells.empty()) {
        const Position cell = cells.top();
        cells.pop();
        const int fresh = open_cell(mines, shown, cell.row, cell.col);
        opened += fresh;
        if (fresh == 1 && shown[cell.row][cell.col] == '0') {
            for (const Position& step : steps) {
                cells.push({cell.row + step.row, cell.col + step.col});
            }
        }
    }
    return opened;
}

} // namespace sweep
