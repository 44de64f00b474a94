// Padded every field but the 0 in the corner, so the header starts too far left.
#include "board_display.hpp"

#include "padded_board.hpp"

#include <iomanip>

namespace sweep {

void print_board(std::ostream& out, const Board& board) {
    const int rows = row_count(board);
    const int cols = col_count(board);
    int digits = 0;
    for (int n = rows > cols ? rows : cols; n > 0; n /= 10) {
        digits++;
    }
    out << "0";
    for (int col = 1; col <= cols; col++) {
        out << std::setw(digits + 1) << col;
    }
    out << "\n";
    for (int row = 1; row <= rows; row++) {
        out << std::setw(digits) << row;
        for (int col = 1; col <= cols; col++) {
            out << std::setw(digits + 1) << board[row][col];
        }
        out << "\n";
    }
}

} // namespace sweep
