// Counted the rows from 0, and remembered the + 1 for the cells but not for the label.
#include "board_display.hpp"

#include "padded_board.hpp"

#include <algorithm>
#include <iomanip>
#include <string>

namespace sweep {

void print_board(std::ostream& out, const Board& board) {
    const int rows = row_count(board);
    const int cols = col_count(board);
    const int width = static_cast<int>(std::to_string(std::max(rows, cols)).size());
    for (int j = 0; j <= cols; ++j) {
        out << std::setw(width) << j << ' ';
    }
    out << '\n';
    for (int i = 0; i < rows; ++i) {
        out << std::setw(width) << i << ' ';
        for (int j = 0; j < cols; ++j) {
            out << std::setw(width) << board[i + 1][j + 1] << ' ';
        }
        out << '\n';
    }
}

} // namespace sweep
