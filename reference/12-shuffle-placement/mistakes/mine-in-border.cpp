// Turned a cell's number into a row and a column, and forgot the + 1.
#include "shuffle_placement.hpp"

#include "padded_board.hpp"

#include <numeric>
#include <utility>
#include <vector>

using namespace std;

namespace sweep {

bool shuffle_mines(Board& mines, int count, Random& random) {
    int m = col_count(mines);
    int n = row_count(mines) * m;
    if (count < 0 || count >= n) {
        return false;
    }
    vector<int> a(n);
    iota(a.begin(), a.end(), 0);
    for (int i = n - 1; i > 0; i--) {
        swap(a[i], a[random.below(i + 1)]);
    }
    for (int i = 0; i < count; i++) {
        mines[a[i] / m][a[i] % m] = '1';
    }
    return true;
}

} // namespace sweep
