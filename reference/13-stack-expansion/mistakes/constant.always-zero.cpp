// Opened nothing and returned 0.
#include "stack_expansion.hpp"

namespace sweep {

int expand_with_stack(const Board&, Board&, int, int) {
    return 0;
}

} // namespace sweep
