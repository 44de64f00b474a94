// Swapped each cell with one from the whole board, which favours some layouts.
#include "shuffle_placement.hpp"

#include "padded_board.hpp"

#include <string>
#include <utility>

using namespace std;

namespace sweep {

bool shuffle_mines(Board& mines, int count, Random& random) {
    int w = col_count(mines);
    int n = row_count(mines) * w;
    if (count < 0 || count >= n) {
        return false;
    }
    string cells = string(count, '1') + string(n - count, '0');
    for (int i = 0; i < n; i++) {
        swap(cells[i], cells[random.below(n)]);
    }
    for (int i = 0; i < n; i++) {
        mines[i / w + 1][i % w + 1] = cells[i];
    }
    return true;
}

} // namespace sweep
