// Typed 9 for the number of rows and of columns.
#include "board_display.hpp"

namespace sweep {

void print_board(std::ostream& out, const Board& board) {
    for (int j = 0; j <= 9; j++) {
        out << j << " ";
    }
    out << "\n";
    for (int i = 1; i <= 9; i++) {
        out << i << " ";
        for (int j = 1; j <= 9; j++) {
            out << board[i][j] << " ";
        }
        out << "\n";
    }
}

} // namespace sweep
