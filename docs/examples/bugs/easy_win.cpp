#include "small_game.hpp"

bool wins(int row, int col, int& safe_left) {
    if (mines[row][col] == '0') {
        shown[row][col] = digit_at(row, col);
        --safe_left;
    }
    return safe_left == 0;
}

int main() {
    int safe_left = rows * cols - 1;
    bool won = false;
    for (int turn = 1; turn <= 14; ++turn) {
        won = wins(1, 2, safe_left);
    }
    print_shown();
    std::puts(won ? "You win!" : "Play on.");
}
