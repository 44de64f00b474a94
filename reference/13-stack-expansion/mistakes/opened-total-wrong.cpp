// Counts a cell when it is pushed, and some cells are pushed twice.
#include "stack_expansion.hpp"

#include "mine_counting.hpp"
#include "move_validation.hpp"
#include "padded_board.hpp"

#include <vector>

namespace sweep {

int expand_with_stack(const Board& mines, Board& shown, int row, int col) {
    if (!is_playable(shown, row, col) || shown[row][col] != hidden_cell) {
        return 0;
    }
    std::vector<Position> list{{row, col}};
    int count = 1;
    while (!list.empty()) {
        Position top = list.back();
        list.pop_back();
        if (open_cell(mines, shown, top.row, top.col) == 0 || shown[top.row][top.col] != '0') {
            continue;
        }
        for (int r = top.row - 1; r <= top.row + 1; r++) {
            for (int c = top.col - 1; c <= top.col + 1; c++) {
                if (is_playable(shown, r, c) && shown[r][c] == hidden_cell) {
                    list.push_back({r, c});
                    count++;
                }
            }
        }
    }
    return count;
}

} // namespace sweep
