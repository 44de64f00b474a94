// Pushes only the neighbours that are zeros, so the numbers round the area stay hidden.
#include "stack_expansion.hpp"

#include "mine_counting.hpp"
#include "move_validation.hpp"
#include "padded_board.hpp"

#include <vector>

namespace sweep {

int expand_with_stack(const Board& mines, Board& shown, int row, int col) {
    std::vector<Position> v = {{row, col}};
    int n = 0;
    while (!v.empty()) {
        auto [r, c] = v.back();
        v.pop_back();
        if (open_cell(mines, shown, r, c) == 0) {
            continue;
        }
        n++;
        if (shown[r][c] != '0') {
            continue;
        }
        for (int i = r - 1; i <= r + 1; i++) {
            for (int j = c - 1; j <= c + 1; j++) {
                if (is_playable(mines, i, j) && count_mines(mines, i, j) == 0) {
                    v.push_back({i, j});
                }
            }
        }
    }
    return n;
}

} // namespace sweep
