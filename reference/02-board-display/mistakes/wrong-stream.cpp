// Wrote to cout out of habit, and nothing to out.
#include "board_display.hpp"

#include "padded_board.hpp"

#include <algorithm>
#include <iomanip>
#include <iostream>
#include <string>

using namespace std;

namespace sweep {

void print_board(ostream&, const Board& board) {
    int rows = row_count(board);
    int cols = col_count(board);
    int w = static_cast<int>(to_string(max(rows, cols)).size());
    for (int j = 0; j <= cols; j++) {
        cout << setw(w) << j << ' ';
    }
    cout << endl;
    for (int i = 1; i <= rows; i++) {
        cout << setw(w) << i << ' ';
        for (int j = 1; j <= cols; j++) {
            cout << setw(w) << board[i][j] << ' ';
        }
        cout << endl;
    }
}

} // namespace sweep
