// Pushes the chosen cell without asking whether it shows 0.
#include "stack_expansion.hpp"

#include "mine_counting.hpp"
#include "move_validation.hpp"

#include <queue>

namespace sweep {

int expand_with_stack(const Board& mines, Board& shown, int row, int col) {
    int opened = open_cell(mines, shown, row, col);
    if (opened == 0) {
        return 0;
    }
    std::queue<Position> zeros;
    zeros.push({row, col});
    for (; !zeros.empty(); zeros.pop()) {
        const Position at = zeros.front();
        for (int r = at.row - 1; r <= at.row + 1; r++) {
            for (int c = at.col - 1; c <= at.col + 1; c++) {
                if (mines[r][c] == mine_cell || open_cell(mines, shown, r, c) == 0) {
                    continue;
                }
                opened++;
                if (shown[r][c] == '0') {
                    zeros.push({r, c});
                }
            }
        }
    }
    return opened;
}

} // namespace sweep
