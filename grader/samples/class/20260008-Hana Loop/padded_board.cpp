#include "padded_board.hpp"

constexpr int border = 1;

sweep::Board sweep::make_board(int rows, int cols, char fill) {
    return {rows + 2 * border, cols + 2 * border, fill};
}

int sweep::row_count(const Board& board) {
    return board.height() - 2 * border;
}

int sweep::col_count(const Board& board) {
    return board.width() - 2 * border;
}

bool sweep::is_playable(const Board& board, int row, int col) {
    if (row < border || row >= board.height() - border) {
        return false;
    }
    return col >= border && col < board.width() - border;
}
