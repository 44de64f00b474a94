// Refused every cell and counted no flags.
#include "flags.hpp"

namespace sweep {

bool toggle_flag(Board&, int, int) {
    return false;
}

int count_flags(const Board&) {
    return 0;
}

} // namespace sweep
