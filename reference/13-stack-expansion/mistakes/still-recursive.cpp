// Puts the neighbours on a stack, but then calls itself for each of them.
#include "stack_expansion.hpp"

#include "mine_counting.hpp"
#include "move_validation.hpp"

#include <stack>

namespace sweep {

int expand_with_stack(const Board& mines, Board& shown, int row, int col) {
    int opened = open_cell(mines, shown, row, col);
    if (opened == 0 || shown[row][col] != '0') {
        return opened;
    }
    std::stack<Position> neighbours;
    for (int i = -1; i <= 1; i++) {
        for (int j = -1; j <= 1; j++) {
            neighbours.push({row + i, col + j});
        }
    }
    while (!neighbours.empty()) {
        opened += expand_with_stack(mines, shown, neighbours.top().row, neighbours.top().col);
        neighbours.pop();
    }
    return opened;
}

} // namespace sweep
