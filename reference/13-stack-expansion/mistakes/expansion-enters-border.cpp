// Tested against the stored size, so the expansion runs round through the border.
#include "stack_expansion.hpp"

#include "move_validation.hpp"
#include "padded_board.hpp"

#include <vector>

namespace sweep {

std::vector<Position> block_around(const Board& board, Position centre) {
    std::vector<Position> cells;
    for (int r = centre.row - 1; r <= centre.row + 1; ++r) {
        for (int c = centre.col - 1; c <= centre.col + 1; ++c) {
            if (r >= 0 && c >= 0 && r < board.height() && c < board.width()) {
                cells.push_back({r, c});
            }
        }
    }
    return cells;
}

int expand_with_stack(const Board& mines, Board& shown, int row, int col) {
    if (!is_playable(shown, row, col)) {
        return 0;
    }
    int opened = 0;
    std::vector<Position> pending{{row, col}};
    while (!pending.empty()) {
        const Position cell = pending.back();
        pending.pop_back();
        if (shown[cell.row][cell.col] != hidden_cell) {
            continue;
        }
        const std::vector<Position> block = block_around(shown, cell);
        int digit = '0';
        for (const Position& other : block) {
            digit += mines[other.row][other.col] - '0';
        }
        shown[cell.row][cell.col] = static_cast<char>(digit);
        ++opened;
        if (digit == '0') {
            pending.insert(pending.end(), block.begin(), block.end());
        }
    }
    return opened;
}

} // namespace sweep
