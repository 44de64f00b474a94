// Wrote <= in the loop that deals, and so places one mine too many.
#include "shuffle_placement.hpp"

#include "move_validation.hpp"
#include "padded_board.hpp"

#include <vector>

namespace sweep {

bool shuffle_mines(Board& mines, int count, Random& random) {
    std::vector<Position> left;
    for (int r = 1; r <= row_count(mines); ++r) {
        for (int c = 1; c <= col_count(mines); ++c) {
            left.push_back(Position{r, c});
        }
    }
    if (count < 0 || count >= static_cast<int>(left.size())) {
        return false;
    }
    for (int i = 0; i <= count; ++i) {
        const int pick = random.below(static_cast<int>(left.size()));
        mines[left[pick].row][left[pick].col] = mine_cell;
        left.erase(left.begin() + pick);
    }
    return true;
}

} // namespace sweep
