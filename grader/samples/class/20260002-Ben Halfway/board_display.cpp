#include "board_display.hpp"

#include "padded_board.hpp"

#include <algorithm>
#include <iomanip>
#include <iostream>

using namespace std;

namespace sweep {

void print_board(ostream& out, const Board& board) {
    int w = 0;
    for (int n = max(row_count(board), col_count(board)); n != 0; n /= 10) {
        w++;
    }
    cout << "width is " << w << endl;
    for (int i = 0; i <= row_count(board); i++) {
        for (int j = 0; j <= col_count(board); j++) {
            out << right << setw(w);
            if (i == 0) {
                out << j;
            } else if (j == 0) {
                out << i;
            } else {
                out << board[i][j];
            }
            out << " ";
        }
        out << endl;
    }
}

} // namespace sweep
