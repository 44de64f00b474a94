#include "stack_expansion.hpp"

#include "mine_counting.hpp"
#include "padded_board.hpp"

namespace sweep {

int expand_with_stack(const Board& mines, Board& shown, int row, int col) {
    if (open_cell(mines, shown, row, col) == 0) {
        return 0;
    }
    const int width = shown.width();
    const int cells = row_count(shown) * col_count(shown);
    int* slots = new int[cells];
    int top = 0;
    slots[top++] = row * width + col;
    int opened = 1;
    while (top > 0) {
        --top;
        const int r = slots[top] / width;
        const int c = slots[top] % width;
        if (shown[r][c] != '0') {
            continue;
        }
        for (int i = r - 1; i <= r + 1; i++) {
            for (int j = c - 1; j <= c + 1; j++) {
                if (open_cell(mines, shown, i, j) == 1) {
                    slots[top++] = i * width + j;
                    opened++;
                }
            }
        }
    }
    delete[] slots;
    return opened;
}

} // namespace sweep
