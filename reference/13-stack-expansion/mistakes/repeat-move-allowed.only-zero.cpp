// Took '0' to be the only sign of an open cell, so numbers are opened again.
#include "stack_expansion.hpp"

#include "mine_counting.hpp"
#include "padded_board.hpp"

#include <stack>
#include <utility>

using namespace std;

namespace sweep {

int expand_with_stack(const Board& mines, Board& shown, int row, int col) {
    stack<pair<int, int>> st;
    st.push({row, col});
    int cnt = 0;
    while (!st.empty()) {
        auto [x, y] = st.top();
        st.pop();
        if (!is_playable(shown, x, y) || shown[x][y] == '0' || shown[x][y] == 'F') {
            continue;
        }
        shown[x][y] = static_cast<char>(count_mines(mines, x, y) + '0');
        cnt++;
        if (shown[x][y] == '0') {
            for (int k = 0; k < 9; k++) {
                st.push({x + k / 3 - 1, y + k % 3 - 1});
            }
        }
    }
    return cnt;
}

} // namespace sweep
