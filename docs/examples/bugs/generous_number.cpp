#include "small_game.hpp"

void spread(int row, int col) {
    shown[row][col] = digit_at(row, col);
    for (int r = row - 1; r <= row + 1; ++r) {
        for (int c = col - 1; c <= col + 1; ++c) {
            const bool inside = r >= 1 && r <= rows && c >= 1 && c <= cols;
            if (inside && shown[r][c] == '*' && mines[r][c] == '0') {
                shown[r][c] = digit_at(r, c);
                if (shown[r][c] == '0') {
                    spread(r, c);
                }
            }
        }
    }
}

int main() {
    spread(2, 2);
    print_shown();
}
