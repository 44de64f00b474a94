// Cleared the cell first, so it gets on to the list of homes.
#include "safe_first_move.hpp"

#include "move_validation.hpp" // for Position
#include "padded_board.hpp"

#include <vector>

namespace sweep {

bool clear_first_move(Board& mines, int row, int col, Random& random) {
    if (mines[row][col] == safe_cell) {
        return true;
    }

    mines[row][col] = safe_cell;
    std::vector<Position> homes;
    for (int home_row = 1; home_row <= row_count(mines); ++home_row) {
        for (int home_col = 1; home_col <= col_count(mines); ++home_col) {
            if (mines[home_row][home_col] == safe_cell) {
                homes.push_back(Position{home_row, home_col});
            }
        }
    }
    if (homes.empty()) {
        return false;
    }

    const Position home = homes[random.below(static_cast<int>(homes.size()))];
    mines[home.row][home.col] = mine_cell;
    return true;
}

} // namespace sweep
