// Refuses a flag on the chosen cell, but treats the flags that it reaches as hidden.
#include "stack_expansion.hpp"

#include "mine_counting.hpp"
#include "move_validation.hpp"

#include <vector>

namespace sweep {

int expand_with_stack(const Board& mines, Board& shown, int row, int col) {
    if (check_move(shown, row, col) != MoveCheck::ok) {
        return 0;
    }
    std::vector<Position> waiting{{row, col}};
    int opened = 0;
    while (!waiting.empty()) {
        const auto [r, c] = waiting.back();
        waiting.pop_back();
        const MoveCheck check = check_move(shown, r, c);
        if (check == MoveCheck::off_board || check == MoveCheck::already_open) {
            continue;
        }
        shown[r][c] = static_cast<char>('0' + count_mines(mines, r, c));
        ++opened;
        if (shown[r][c] == '0') {
            for (int i = r - 1; i <= r + 1; ++i) {
                for (int j = c - 1; j <= c + 1; ++j) {
                    waiting.push_back({i, j});
                }
            }
        }
    }
    return opened;
}

} // namespace sweep
