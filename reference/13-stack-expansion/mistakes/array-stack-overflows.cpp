// Allowed one slot per cell, but marks a cell only when it is popped, so it is pushed many times.
#include "stack_expansion.hpp"

#include "mine_counting.hpp"
#include "move_validation.hpp"
#include "padded_board.hpp"

#include <vector>

namespace sweep {

int expand_with_stack(const Board& mines, Board& shown, int row, int col) {
    if (check_move(shown, row, col) != MoveCheck::ok) {
        return 0;
    }
    std::vector<Position> slots(row_count(shown) * col_count(shown));
    int top = 0;
    slots[top++] = {row, col};
    int opened = 0;
    while (top > 0) {
        Position p = slots[--top];
        if (open_cell(mines, shown, p.row, p.col) == 0) {
            continue;
        }
        opened++;
        if (shown[p.row][p.col] != '0') {
            continue;
        }
        for (int r = p.row - 1; r <= p.row + 1; r++) {
            for (int c = p.col - 1; c <= p.col + 1; c++) {
                if (check_move(shown, r, c) == MoveCheck::ok) {
                    slots[top++] = {r, c};
                }
            }
        }
    }
    return opened;
}

} // namespace sweep
