// Lays the mines in the first cells, and shuffles the whole board from the back.
#include "shuffle_placement.hpp"

#include "padded_board.hpp"

#include <utility>

namespace sweep {

char& cell_at(Board& board, int index) {
    return board[index / col_count(board) + 1][index % col_count(board) + 1];
}

bool shuffle_mines(Board& mines, int count, Random& random) {
    const int total = row_count(mines) * col_count(mines);
    if (count < 0 || count >= total) {
        return false;
    }
    for (int i = 0; i < count; ++i) {
        cell_at(mines, i) = mine_cell;
    }
    for (int i = total - 1; i > 0; --i) {
        std::swap(cell_at(mines, i), cell_at(mines, random.below(i + 1)));
    }
    return true;
}

} // namespace sweep
