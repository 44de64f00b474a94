// Looped over the stored size, so the border is printed too.
#include "board_display.hpp"

#include <algorithm>
#include <iomanip>
#include <string>

namespace sweep {

void print_board(std::ostream& out, const Board& board) {
    const int width =
        static_cast<int>(std::to_string(std::max(board.height(), board.width())).size());
    out << std::setw(width) << 0;
    for (int x = 0; x < board.width(); ++x) {
        out << ' ' << std::setw(width) << x + 1;
    }
    out << '\n';
    for (int y = 0; y < board.height(); ++y) {
        out << std::setw(width) << y + 1;
        for (int x = 0; x < board.width(); ++x) {
            out << ' ' << std::setw(width) << board[y][x];
        }
        out << '\n';
    }
}

} // namespace sweep
