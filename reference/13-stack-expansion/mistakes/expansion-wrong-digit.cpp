// Wrote the count of the chosen cell into every cell that it opened.
#include "stack_expansion.hpp"

#include "mine_counting.hpp"
#include "move_validation.hpp"
#include "padded_board.hpp"

#include <stack>

namespace sweep {

int expand_with_stack(const Board& mines, Board& shown, int row, int col) {
    std::stack<Position> todo;
    todo.push(Position{row, col});
    int opened = 0;
    while (!todo.empty()) {
        const int r = todo.top().row;
        const int c = todo.top().col;
        todo.pop();
        if (!is_playable(shown, r, c) || shown[r][c] != hidden_cell) {
            continue;
        }
        shown[r][c] = static_cast<char>('0' + count_mines(mines, row, col));
        ++opened;
        if (count_mines(mines, r, c) == 0) {
            for (int dr = -1; dr <= 1; ++dr) {
                for (int dc = -1; dc <= 1; ++dc) {
                    todo.push(Position{r + dr, c + dc});
                }
            }
        }
    }
    return opened;
}

} // namespace sweep
