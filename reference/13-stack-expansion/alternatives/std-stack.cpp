// A std::stack of its own Cell, with duplicates and off-board cells dropped when popped.
#include "stack_expansion.hpp"

#include "mine_counting.hpp"
#include "padded_board.hpp"

#include <stack>

namespace sweep {

struct Cell {
    long long col;
    long long row;
};

bool inside(const Board& board, const Cell& cell) {
    return cell.row >= 1 && cell.row <= row_count(board) && cell.col >= 1 &&
           cell.col <= col_count(board);
}

int expand_with_stack(const Board& mines, Board& shown, int row, int col) {
    const Cell offsets[] = {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    std::stack<Cell> pending;
    pending.push(Cell{col, row});
    int opened = 0;
    while (!pending.empty()) {
        const Cell cell = pending.top();
        pending.pop();
        if (!inside(shown, cell)) {
            continue;
        }
        const int r = static_cast<int>(cell.row);
        const int c = static_cast<int>(cell.col);
        if (shown[r][c] != hidden_cell) {
            continue;
        }
        const int around = count_mines(mines, r, c);
        shown[r][c] = static_cast<char>('0' + around);
        ++opened;
        if (around == 0) {
            for (const Cell& offset : offsets) {
                pending.push(Cell{c + offset.col, r + offset.row});
            }
        }
    }
    return opened;
}

} // namespace sweep
