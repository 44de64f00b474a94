// Gets the right result with a queue and a loop, and never recurses.
#include "recursive_expansion.hpp"

#include "mine_counting.hpp"

#include <queue>
#include <utility>

using namespace std;

namespace sweep {

int expand_recursively(const Board& mines, Board& shown, int row, int col) {
    queue<pair<int, int>> q;
    q.push({row, col});
    int ans = 0;
    while (!q.empty()) {
        auto [x, y] = q.front();
        q.pop();
        if (!open_cell(mines, shown, x, y)) {
            continue;
        }
        ans++;
        if (shown[x][y] == '0') {
            for (int i = -1; i <= 1; i++) {
                for (int j = -1; j <= 1; j++) {
                    q.push({x + i, y + j});
                }
            }
        }
    }
    return ans;
}

} // namespace sweep
