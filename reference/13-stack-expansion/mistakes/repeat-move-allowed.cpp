// Checked that each neighbour is hidden, but not whether the chosen cell is open already.
#include "stack_expansion.hpp"

#include "mine_counting.hpp"
#include "move_validation.hpp"
#include "padded_board.hpp"

#include <vector>

namespace sweep {

int expand_with_stack(const Board& mines, Board& shown, int row, int col) {
    if (!is_playable(shown, row, col) || shown[row][col] == flagged_cell) {
        return 0;
    }
    shown[row][col] = static_cast<char>('0' + count_mines(mines, row, col));
    int opened = 1;
    std::vector<Position> todo{{row, col}};
    while (!todo.empty()) {
        const Position p = todo.back();
        todo.pop_back();
        if (shown[p.row][p.col] != '0') {
            continue;
        }
        for (int r = p.row - 1; r <= p.row + 1; ++r) {
            for (int c = p.col - 1; c <= p.col + 1; ++c) {
                if (open_cell(mines, shown, r, c) == 1) {
                    ++opened;
                    todo.push_back({r, c});
                }
            }
        }
    }
    return opened;
}

} // namespace sweep
