// Drew from a range that is one too small, so the last cell never gets a mine.
#include "shuffle_placement.hpp"

#include "padded_board.hpp"

#include <utility>
#include <vector>

namespace sweep {

bool shuffle_mines(Board& mines, int count, Random& random) {
    const int cols = col_count(mines);
    const int last = row_count(mines) * cols - 1;
    if (count < 0 || count > last) {
        return false;
    }
    std::vector<int> cells;
    for (int i = 0; i <= last; ++i) {
        cells.push_back(i);
    }
    for (int i = 0; i < count; ++i) {
        std::swap(cells[i], cells[i + random.below(last - i)]);
        mines[1 + cells[i] / cols][1 + cells[i] % cols] = mine_cell;
    }
    return true;
}

} // namespace sweep
