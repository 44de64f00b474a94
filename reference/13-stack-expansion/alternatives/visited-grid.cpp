// Grows a list of the area's cells, with a separate grid of visited cells, and opens them last.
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
    std::vector<std::vector<bool>> seen(shown.height(), std::vector<bool>(shown.width(), false));
    std::vector<Position> area{{row, col}};
    seen[row][col] = true;
    for (std::size_t next = 0; next < area.size(); ++next) {
        const Position cell = area[next];
        if (count_mines(mines, cell.row, cell.col) > 0) {
            continue;
        }
        for (int r = cell.row - 1; r <= cell.row + 1; ++r) {
            for (int c = cell.col - 1; c <= cell.col + 1; ++c) {
                if (!seen[r][c] && shown[r][c] == hidden_cell && is_playable(shown, r, c)) {
                    seen[r][c] = true;
                    area.push_back({r, c});
                }
            }
        }
    }
    int opened = 0;
    for (const Position& cell : area) {
        opened += open_cell(mines, shown, cell.row, cell.col);
    }
    return opened;
}

} // namespace sweep
