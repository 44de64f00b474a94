// Pushes every safe neighbour that it opens, numbers too.
#include "stack_expansion.hpp"

#include "mine_counting.hpp"
#include "move_validation.hpp"

#include <vector>

namespace sweep {

int expand_with_stack(const Board& mines, Board& shown, int row, int col) {
    int count = open_cell(mines, shown, row, col);
    std::vector<Position> work;
    if (count == 1 && shown[row][col] == '0') {
        work.push_back({row, col});
    }
    while (!work.empty()) {
        Position now = work.back();
        work.pop_back();
        for (int i = now.row - 1; i <= now.row + 1; i++) {
            for (int j = now.col - 1; j <= now.col + 1; j++) {
                if (mines[i][j] == '0' && open_cell(mines, shown, i, j) == 1) {
                    count++;
                    work.push_back({i, j});
                }
            }
        }
    }
    return count;
}

} // namespace sweep
