#include "grid.hpp"

#include <iostream>

void fill_grid(char grid[stored][stored], char fill) {
    for (int row = 0; row < stored; ++row) {
        for (int col = 0; col < stored; ++col) {
            grid[row][col] = fill;
        }
    }
}

void print_grid(const char grid[stored][stored]) {
    for (int row = 1; row <= playable; ++row) {
        for (int col = 1; col <= playable; ++col) {
            std::cout << grid[row][col] << ' ';
        }
        std::cout << '\n';
    }
}
