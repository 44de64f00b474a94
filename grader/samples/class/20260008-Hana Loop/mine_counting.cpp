#include "mine_counting.hpp"

#include "padded_board.hpp"

#include <iostream>

using namespace std;

namespace sweep {

int count_mines(const Board& mines, int row, int col) {
    int sum = 0;
    for (int i = row - 1; i <= row + 1; i++) {
        for (int j = col - 1; j <= col + 1; j++) {
            sum += mines[i][j];
        }
    }
    return sum - 9 * '0';
}

int open_cell(const Board& mines, Board& shown, int row, int col) {
    if (is_playable(mines, row, col) && shown[row][col] == '*') {
        cout << "open " << row << "," << col << "\n";
        shown[row][col] = "012345678"[count_mines(mines, row, col)];
        return 1;
    }
    return 0;
}

} // namespace sweep

int main() {
    sweep::Board mines(3, 3, '0');
    cout << sweep::count_mines(mines, 1, 1) << "\n";
}
