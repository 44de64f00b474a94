// Numbered the columns up to the number of rows.
#include "board_display.hpp"

#include "padded_board.hpp"

#include <algorithm>
#include <iomanip>
#include <string>

using namespace std;

namespace sweep {

void print_board(ostream& out, const Board& board) {
    int n = row_count(board);
    int m = col_count(board);
    int w = static_cast<int>(to_string(max(n, m)).length());
    for (int i = 0; i <= n; i++) {
        out << setw(w) << i << " ";
    }
    out << endl;
    for (int i = 1; i <= n; i++) {
        out << setw(w) << i << " ";
        for (int j = 1; j <= m; j++) {
            out << setw(w) << board[i][j] << " ";
        }
        out << endl;
    }
}

} // namespace sweep
