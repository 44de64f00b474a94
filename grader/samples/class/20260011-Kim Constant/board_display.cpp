#include "board_display.hpp"

#include "padded_board.hpp"

namespace sweep {

void print_board(std::ostream& out, const Board& board) {
    out << 0;
    for (int c = 1; c <= col_count(board); ++c) {
        out << ' ' << c;
    }
    out << '\n';
    for (int r = 1; r <= row_count(board); ++r) {
        out << r;
        for (int c = 1; c <= col_count(board); ++c) {
            out << ' ' << board[r][c];
        }
        out << '\n';
    }
}

} // namespace sweep
