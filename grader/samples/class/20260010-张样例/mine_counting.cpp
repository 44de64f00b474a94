#include "mine_counting.hpp"

#include "padded_board.hpp"

#include <windows.h>

namespace sweep {

int count_mines(const Board& mines, int row, int col) {
    int total = 0;
    for (int r = row - 1; r <= row + 1; r++)
        for (int c = col - 1; c <= col + 1; c++)
            total += mines[r][c] - '0';
    return total;
}

int open_cell(const Board& mines, Board& shown, int row, int col) {
    // 已经翻开的格子不能再翻
    if (!is_playable(shown, row, col) || shown[row][col] != '*')
        return 0;
    system("cls");
    shown[row][col] = static_cast<char>('0' + count_mines(mines, row, col));
    return 1;
}

}

int main() {
    system("pause");
}
