// Used printf, as in C, and wrote nothing to out.
#include "board_display.hpp"

#include "padded_board.hpp"

#include <cstdio>

namespace sweep {

void print_board(std::ostream&, const Board& board) {
    int row = row_count(board);
    int col = col_count(board);
    int w = 1;
    for (int n = row > col ? row : col; n >= 10; n /= 10) {
        w++;
    }
    for (int j = 0; j <= col; j++) {
        printf("%*d ", w, j);
    }
    printf("\n");
    for (int i = 1; i <= row; i++) {
        printf("%*d ", w, i);
        for (int j = 1; j <= col; j++) {
            printf("%*c ", w, board[i][j]);
        }
        printf("\n");
    }
}

} // namespace sweep
