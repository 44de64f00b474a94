// Spreads up, down, left and right, but not diagonally.
#include "stack_expansion.hpp"

#include "mine_counting.hpp"

#include <queue>
#include <utility>

using namespace std;

namespace sweep {

const int dx[4] = {1, -1, 0, 0};
const int dy[4] = {0, 0, 1, -1};

int expand_with_stack(const Board& mines, Board& shown, int row, int col) {
    queue<pair<int, int>> q;
    q.push({row, col});
    int ans = 0;
    while (!q.empty()) {
        int x = q.front().first;
        int y = q.front().second;
        q.pop();
        if (open_cell(mines, shown, x, y)) {
            ans++;
            for (int d = 0; d < 4 && shown[x][y] == '0'; d++) {
                q.push({x + dx[d], y + dy[d]});
            }
        }
    }
    return ans;
}

} // namespace sweep
