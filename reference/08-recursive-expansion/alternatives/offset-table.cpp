// A table of offsets. It reads a border cell before the range test, and tests before each call.
#include "recursive_expansion.hpp"

#include "mine_counting.hpp"
#include "padded_board.hpp"

#include <iostream>

using namespace std;

namespace sweep {

const int dx[8] = {0, 0, 1, -1, 1, 1, -1, -1};
const int dy[8] = {1, -1, 0, 0, 1, -1, 1, -1};

bool inside(const Board& board, int x, int y) {
    return x >= 1 && x <= row_count(board) && y >= 1 && y <= col_count(board);
}

void dfs(const Board& mines, Board& shown, int x, int y, int& total) {
    int n = count_mines(mines, x, y);
    shown[x][y] = static_cast<char>(n + '0');
    total++;
    for (int k = 0; k < 8 && n == 0; k++) {
        int nx = x + dx[k];
        int ny = y + dy[k];
        if (shown[nx][ny] == '*' && inside(shown, nx, ny)) {
            dfs(mines, shown, nx, ny, total);
        }
    }
}

int expand_recursively(const Board& mines, Board& shown, int row, int col) {
    int total = 0;
    if (inside(shown, row, col) && shown[row][col] == '*') {
        dfs(mines, shown, row, col, total);
    }
    cerr << "opened " << total << "\n";
    return total;
}

} // namespace sweep
