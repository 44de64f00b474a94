// Kept what open_cell returns for the chosen cell, and dropped it for all the others.
#include "stack_expansion.hpp"

#include "mine_counting.hpp"
#include "move_validation.hpp"

#include <queue>

namespace sweep {

int expand_with_stack(const Board& mines, Board& shown, int row, int col) {
    const int opened = open_cell(mines, shown, row, col);
    std::queue<Position> next;
    if (opened == 1) {
        next.push({row, col});
    }
    while (!next.empty()) {
        const auto [r, c] = next.front();
        next.pop();
        for (int k = 0; k < 9 && shown[r][c] == '0'; ++k) {
            const Position other{r - 1 + k / 3, c - 1 + k % 3};
            if (open_cell(mines, shown, other.row, other.col) == 1) {
                next.push(other);
            }
        }
    }
    return opened;
}

} // namespace sweep
