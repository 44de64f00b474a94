// Kept the return of stage 08, so the first number that it meets ends the whole expansion.
#include "stack_expansion.hpp"

#include "mine_counting.hpp"
#include "move_validation.hpp"

#include <vector>

namespace sweep {

int expand_with_stack(const Board& mines, Board& shown, int row, int col) {
    int opened = open_cell(mines, shown, row, col);
    if (opened == 0) {
        return 0;
    }
    std::vector<Position> waiting{{row, col}};
    while (!waiting.empty()) {
        const Position p = waiting.back();
        waiting.pop_back();
        if (shown[p.row][p.col] != '0') {
            return opened;
        }
        for (int r = p.row - 1; r <= p.row + 1; ++r) {
            for (int c = p.col - 1; c <= p.col + 1; ++c) {
                if (open_cell(mines, shown, r, c) > 0) {
                    ++opened;
                    waiting.push_back({r, c});
                }
            }
        }
    }
    return opened;
}

} // namespace sweep
