// Called every covered cell safe.
#include "solver.hpp"

#include "padded_board.hpp"

namespace sweep {

Deductions deduce(const Board& shown) {
    Deductions found;
    for (int i = 1; i <= row_count(shown); i++) {
        for (int j = 1; j <= col_count(shown); j++) {
            if (shown[i][j] == '*' || shown[i][j] == 'F') {
                found.safe.push_back({i, j});
            }
        }
    }
    return found;
}

} // namespace sweep
