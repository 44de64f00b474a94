#include "padded_board.hpp"

#include <iostream>

using namespace std;

namespace sweep {

bool inside(int value, int last) {
    return value >= 1 && value <= last;
}

Board make_board(int rows, int cols, char fill) {
    cout << "make_board " << rows << " x " << cols << endl;
    Board board(rows + 2, cols + 2, '?');
    for (int i = 0; i < board.height(); i++) {
        for (int j = 0; j < board.width(); j++) {
            board[i][j] = fill;
        }
    }
    return board;
}

int row_count(const Board& board) {
    return board.height() - 2;
}

int col_count(const Board& board) {
    return board.width() - 2;
}

bool is_playable(const Board& board, int row, int col) {
    return inside(row, row_count(board)) && inside(col, col_count(board));
}

} // namespace sweep

int main() {
    cout << sweep::row_count(sweep::make_board(2, 3, '*')) << endl;
    return 0;
}
