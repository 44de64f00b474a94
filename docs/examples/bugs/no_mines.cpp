#include "small_game.hpp"

int total_mines() {
    int total = 0;
    for (int row = 1; row <= rows; ++row) {
        for (int col = 1; col <= cols; ++col) {
            if (mines[row][col] == 1) {
                ++total;
            }
        }
    }
    return total;
}

int main() {
    std::printf("%d\n", total_mines());
}
