// A queue that holds only opened zeros, with a debugging print and a main left over.
#include "stack_expansion.hpp"

#include "mine_counting.hpp"

#include <iostream>
#include <queue>
#include <utility>

using namespace std;

namespace sweep {

int expand_with_stack(const Board& mines, Board& shown, int row, int col) {
    int ans = open_cell(mines, shown, row, col);
    queue<pair<int, int>> q;
    if (ans == 1 && shown[row][col] == '0') {
        q.push({row, col});
    }
    while (!q.empty()) {
        auto [x, y] = q.front();
        q.pop();
        for (int i = x - 1; i <= x + 1; i++) {
            for (int j = y - 1; j <= y + 1; j++) {
                if (open_cell(mines, shown, i, j)) {
                    ans++;
                    if (shown[i][j] == '0') {
                        q.push({i, j});
                    }
                }
            }
        }
    }
    cout << "ans = " << ans << "\n";
    return ans;
}

} // namespace sweep

int main() {
    sweep::Board mines(4, 4, '0');
    sweep::Board shown(4, 4, '*');
    sweep::expand_with_stack(mines, shown, 1, 1);
}
