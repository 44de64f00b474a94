#include "board_display.hpp"

#include "padded_board.hpp"

#include <algorithm>
#include <iomanip>
#include <string>

namespace sweep {

void print_board(std::ostream& out, const Board& board) {
    const int rows = row_count(board);
    const int cols = col_count(board);
    const std::string largest_label = std::to_string(std::max(rows, cols));
    const int width = static_cast<int>(largest_label.size());

    out << std::setw(width) << 0;
    for (int col = 1; col <= cols; ++col) {
        out << ' ' << std::setw(width) << col;
    }
    out << '\n';

    for (int row = 1; row <= rows; ++row) {
        out << std::setw(width) << row;
        for (int col = 1; col <= cols; ++col) {
            out << ' ' << std::setw(width) << board[row][col];
        }
        out << '\n';
    }
}

} // namespace sweep
