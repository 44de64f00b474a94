// Spreads from every 0 that it pops, even one that was open already.
#include "stack_expansion.hpp"

#include "mine_counting.hpp"
#include "move_validation.hpp"
#include "padded_board.hpp"

#include <stack>

namespace sweep {

int expand_with_stack(const Board& mines, Board& shown, int row, int col) {
    if (check_move(shown, row, col) != MoveCheck::ok) {
        return 0;
    }
    std::stack<Position> s;
    s.push({row, col});
    int total = 0;
    while (!s.empty()) {
        auto [x, y] = s.top();
        s.pop();
        total += open_cell(mines, shown, x, y);
        if (shown[x][y] == '0') {
            for (int i = x - 1; i <= x + 1; i++) {
                for (int j = y - 1; j <= y + 1; j++) {
                    if ((i != x || j != y) && is_playable(shown, i, j)) {
                        s.push({i, j});
                    }
                }
            }
        }
    }
    return total;
}

} // namespace sweep
