// Tested the range of the chosen cell, but not of the cells that it pushes.
#include "stack_expansion.hpp"

#include "mine_counting.hpp"
#include "move_validation.hpp"
#include "padded_board.hpp"

#include <stack>

namespace sweep {

int expand_with_stack(const Board& mines, Board& shown, int row, int col) {
    if (!is_playable(shown, row, col)) {
        return 0;
    }
    std::stack<Position> s;
    s.push({row, col});
    int total = 0;
    while (!s.empty()) {
        int x = s.top().row;
        int y = s.top().col;
        s.pop();
        if (shown[x][y] == '*') {
            int n = count_mines(mines, x, y);
            shown[x][y] = static_cast<char>(n + '0');
            total++;
            if (n == 0) {
                for (int i = -1; i <= 1; i++) {
                    for (int j = -1; j <= 1; j++) {
                        s.push({x + i, y + j});
                    }
                }
            }
        }
    }
    return total;
}

} // namespace sweep
