#include "shuffle_placement.hpp"

#include "move_validation.hpp" // for Position
#include "padded_board.hpp"

#include <utility>
#include <vector>

namespace sweep {

bool shuffle_mines(Board& mines, int count, Random& random) {
    const int total = row_count(mines) * col_count(mines);
    if (count < 0 || count >= total) {
        return false;
    }

    std::vector<Position> cells;
    for (int row = 1; row <= row_count(mines); ++row) {
        for (int col = 1; col <= col_count(mines); ++col) {
            cells.push_back(Position{row, col});
        }
    }

    // The cells before `placed` have their mines. Picking only among the rest means that
    // no draw is wasted and no layout is favoured.
    for (int placed = 0; placed < count; ++placed) {
        const int pick = placed + random.below(total - placed);
        std::swap(cells[placed], cells[pick]);
        mines[cells[placed].row][cells[placed].col] = mine_cell;
    }
    return true;
}

} // namespace sweep
