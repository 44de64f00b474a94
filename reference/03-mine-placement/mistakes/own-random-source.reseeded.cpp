// Seeded rand() from the time on every call, so boards repeat within a second.
#include "mine_placement.hpp"

#include "padded_board.hpp"

#include <cstdlib>
#include <ctime>

namespace sweep {

bool place_mines(Board& mines, int count, Random&) {
    if (count < 0 || count >= row_count(mines) * col_count(mines)) {
        return false;
    }
    std::srand(static_cast<unsigned>(std::time(nullptr)));
    int placed = 0;
    while (placed != count) {
        int r = 1 + std::rand() % row_count(mines);
        int c = 1 + std::rand() % col_count(mines);
        if (mines[r][c] != mine_cell) {
            mines[r][c] = mine_cell;
            placed++;
        }
    }
    return true;
}

} // namespace sweep
