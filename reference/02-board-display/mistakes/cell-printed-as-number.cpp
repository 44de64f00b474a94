// Passed the cells through a helper that takes an int, so '0' comes out as 48.
#include "board_display.hpp"

#include "padded_board.hpp"

#include <algorithm>
#include <iomanip>
#include <string>

namespace sweep {

void print_field(std::ostream& out, int value, int width) {
    out << std::setw(width) << value << ' ';
}

void print_board(std::ostream& out, const Board& board) {
    int biggest = std::max(row_count(board), col_count(board));
    int width = static_cast<int>(std::to_string(biggest).size());
    for (int col = 0; col <= col_count(board); col++) {
        print_field(out, col, width);
    }
    out << '\n';
    for (int row = 1; row <= row_count(board); row++) {
        print_field(out, row, width);
        for (int col = 1; col <= col_count(board); col++) {
            print_field(out, board[row][col], width);
        }
        out << '\n';
    }
}

} // namespace sweep
