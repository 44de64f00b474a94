// The small game that the faulty functions work on: 3 x 5, with one mine in the middle.
#pragma once

#include <cstdio>

constexpr int rows = 3;
constexpr int cols = 5;

inline char mines[rows + 2][cols + 3] = {"0000000", "0000000", "0001000", "0000000", "0000000"};
inline char shown[rows + 2][cols + 3] = {"*******", "*******", "*******", "*******", "*******"};

// The digit for a cell. It is right for a border cell too.
inline char digit_at(int row, int col) {
    char digit = '0';
    for (int r = row - 1; r <= row + 1; ++r) {
        for (int c = col - 1; c <= col + 1; ++c) {
            if (r >= 1 && r <= rows && c >= 1 && c <= cols && mines[r][c] == '1') {
                ++digit;
            }
        }
    }
    return digit;
}

inline void print_shown() {
    for (int row = 1; row <= rows; ++row) {
        for (int col = 1; col <= cols; ++col) {
            std::printf("%c ", shown[row][col]);
        }
        std::printf("\n");
    }
}
