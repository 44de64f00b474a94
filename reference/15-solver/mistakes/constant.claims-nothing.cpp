// Never wrong, and never of use.
#include "solver.hpp"

namespace sweep {

Deductions deduce(const Board&) {
    return {};
}

} // namespace sweep
