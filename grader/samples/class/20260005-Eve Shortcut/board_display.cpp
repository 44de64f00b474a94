#include "board_display.hpp"

#include <string>

namespace sweep {

std::string padded(const std::string& text, std::size_t width) {
    return std::string(width - text.size(), ' ') + text;
}

void print_board(std::ostream& out, const Board& board) {
    const int rows = board.height() - 2;
    const int cols = board.width() - 2;
    const std::size_t width = std::to_string(rows > cols ? rows : cols).size();
    std::string picture = padded("0", width);
    for (int col = 1; col <= cols; ++col) {
        picture += padded(std::to_string(col), width + 1);
    }
    for (int row = 1; row <= rows; ++row) {
        picture += "\n" + padded(std::to_string(row), width);
        for (int col = 1; col <= cols; ++col) {
            picture += padded(std::string(1, board[row][col]), width + 1);
        }
    }
    out << picture << '\n';
}

} // namespace sweep
