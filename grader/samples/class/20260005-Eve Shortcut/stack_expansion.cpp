#include "stack_expansion.hpp"

#include "recursive_expansion.hpp"

namespace sweep {

int expand_with_stack(const Board& mines, Board& shown, int row, int col) {
    return expand_recursively(mines, shown, row, col);
}

} // namespace sweep
