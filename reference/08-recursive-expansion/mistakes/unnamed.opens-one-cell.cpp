// Opens the chosen cell, and nothing spreads.
#include "recursive_expansion.hpp"

#include "mine_counting.hpp"

namespace sweep {

int expand_recursively(const Board& mines, Board& shown, int row, int col) {
    return open_cell(mines, shown, row, col);
}

} // namespace sweep
