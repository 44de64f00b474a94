// Refused every count.
#include "shuffle_placement.hpp"

namespace sweep {

bool shuffle_mines(Board&, int, Random&) {
    return false;
}

} // namespace sweep
