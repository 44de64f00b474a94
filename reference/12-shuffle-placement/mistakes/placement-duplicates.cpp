// Picks from the list without taking the cell out, so it can be picked again.
#include "shuffle_placement.hpp"

#include "move_validation.hpp"
#include "padded_board.hpp"

#include <vector>

namespace sweep {

bool shuffle_mines(Board& mines, int count, Random& random) {
    std::vector<Position> deck;
    for (int r = 1; r <= row_count(mines); r++) {
        for (int c = 1; c <= col_count(mines); c++) {
            deck.push_back({r, c});
        }
    }
    int size = static_cast<int>(deck.size());
    if (count < 0 || count >= size) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        Position card = deck[random.below(size)];
        mines[card.row][card.col] = mine_cell;
    }
    return true;
}

} // namespace sweep
