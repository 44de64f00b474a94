// Accepted any count.
#include "shuffle_placement.hpp"

#include "padded_board.hpp"

#include <utility>
#include <vector>

namespace sweep {

bool shuffle_mines(Board& mines, int count, Random& random) {
    const int cols = col_count(mines);
    const int total = row_count(mines) * cols;
    std::vector<char> pack;
    for (int i = 0; i < total; i++) {
        pack.push_back(i < count ? mine_cell : safe_cell);
    }
    for (int i = 0; i < total; i++) {
        std::swap(pack[i], pack[i + random.below(total - i)]);
        mines[i / cols + 1][i % cols + 1] = pack[i];
    }
    return true;
}

} // namespace sweep
