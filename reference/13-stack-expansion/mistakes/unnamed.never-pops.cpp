// Never takes the top cell off the stack.
#include "stack_expansion.hpp"

#include "mine_counting.hpp"
#include "move_validation.hpp" // for Position

#include <vector>

namespace sweep {

int expand_with_stack(const Board& mines, Board& shown, int row, int col) {
    int opened = 0;
    std::vector<Position> waiting;
    waiting.push_back(Position{row, col});

    while (!waiting.empty()) {
        const Position cell = waiting.back();

        if (open_cell(mines, shown, cell.row, cell.col) == 0) {
            continue;
        }
        ++opened;
        if (shown[cell.row][cell.col] != '0') {
            continue;
        }

        for (int next_row = cell.row - 1; next_row <= cell.row + 1; ++next_row) {
            for (int next_col = cell.col - 1; next_col <= cell.col + 1; ++next_col) {
                waiting.push_back(Position{next_row, next_col});
            }
        }
    }
    return opened;
}

} // namespace sweep
