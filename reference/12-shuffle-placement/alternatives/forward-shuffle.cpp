// Shuffles forwards while it builds the list, with exactly one draw for every cell.
#include "shuffle_placement.hpp"

#include "padded_board.hpp"

#include <utility>
#include <vector>

using namespace std;

namespace sweep {

bool shuffle_mines(Board& mines, int count, Random& random) {
    if (count < 0 || count >= row_count(mines) * col_count(mines)) {
        return false;
    }
    vector<pair<int, int>> v;
    for (int i = 1; i <= row_count(mines); i++) {
        for (int j = 1; j <= col_count(mines); j++) {
            v.emplace_back(i, j);
            int k = random.below(static_cast<int>(v.size()));
            swap(v[k], v.back());
        }
    }
    for (int k = 0; k < count; k++) {
        mines[v[k].first][v[k].second] = '1';
    }
    return true;
}

} // namespace sweep
