#include "small_game.hpp"

void spread(int row, int col) {
    const bool inside = row >= 0 && row <= rows + 1 && col >= 0 && col <= cols + 1;
    if (inside && shown[row][col] == '*') {
        shown[row][col] = digit_at(row, col);
        for (int place = 0; place < 9 && shown[row][col] == '0'; ++place) {
            spread(row + place / 3 - 1, col + place % 3 - 1); // the 3 x 3 square
        }
    }
}

int main() {
    spread(2, 1);
    print_shown();
}
