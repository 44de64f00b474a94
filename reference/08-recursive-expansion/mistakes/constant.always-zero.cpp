// Opened nothing and returned 0.
#include "recursive_expansion.hpp"

namespace sweep {

int expand_recursively(const Board&, Board&, int, int) {
    return 0;
}

} // namespace sweep
