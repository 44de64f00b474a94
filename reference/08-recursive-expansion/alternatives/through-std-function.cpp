// Recurses through a std::function, which takes several calls for each cell.
#include "mine_counting.hpp"
#include "recursive_expansion.hpp"

#include <functional>

namespace sweep {

int expand_recursively(const Board& mines, Board& shown, int row, int col) {
    int opened = 0;
    std::function<void(int, int)> spread = [&](int r, int c) {
        if (open_cell(mines, shown, r, c) == 0) {
            return;
        }
        ++opened;
        for (int k = 0; k < 9 && shown[r][c] == '0'; ++k) {
            spread(r + k / 3 - 1, c + k % 3 - 1);
        }
    };
    spread(row, col);
    return opened;
}

} // namespace sweep
