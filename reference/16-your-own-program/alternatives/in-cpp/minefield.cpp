#include "minefield.hpp"

#include <random>

Minefield::Minefield(unsigned seed) {
    std::mt19937 random(seed);
    std::uniform_int_distribution<int> line(1, size);
    int placed = 0;
    while (placed < mine_total) {
        const int row = line(random);
        const int col = line(random);
        if (!mine_[row][col]) {
            mine_[row][col] = true;
            ++placed;
        }
    }
}

bool Minefield::is_on_board(int row, int col) {
    return row >= 1 && row <= size && col >= 1 && col <= size;
}

int Minefield::count_mines(int row, int col) const {
    int count = 0;
    for (int r = row - 1; r <= row + 1; ++r) {
        for (int c = col - 1; c <= col + 1; ++c) {
            count += mine_[r][c] ? 1 : 0;
        }
    }
    return count;
}

void Minefield::open(int row, int col) {
    if (!is_on_board(row, col) || open_[row][col]) {
        return;
    }
    open_[row][col] = true;
    --safe_left_;
    if (count_mines(row, col) == 0) {
        for (int r = row - 1; r <= row + 1; ++r) {
            for (int c = col - 1; c <= col + 1; ++c) {
                open(r, c);
            }
        }
    }
}
