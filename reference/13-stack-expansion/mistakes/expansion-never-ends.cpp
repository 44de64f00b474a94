// Writes the digit only for numbers, so a zero stays hidden and is pushed again.
#include "stack_expansion.hpp"

#include "mine_counting.hpp"
#include "move_validation.hpp"

#include <vector>

namespace sweep {

int expand_with_stack(const Board& mines, Board& shown, int row, int col) {
    std::vector<Position> stack{{row, col}};
    int opened = 0;
    while (!stack.empty()) {
        Position p = stack.back();
        stack.pop_back();
        if (check_move(shown, p.row, p.col) != MoveCheck::ok) {
            continue;
        }
        opened++;
        int n = count_mines(mines, p.row, p.col);
        if (n > 0) {
            shown[p.row][p.col] = static_cast<char>('0' + n);
            continue;
        }
        for (int i = -1; i <= 1; i++) {
            for (int j = -1; j <= 1; j++) {
                if (i != 0 || j != 0) {
                    stack.push_back({p.row + i, p.col + j});
                }
            }
        }
    }
    return opened;
}

} // namespace sweep
