#include "mine_counting.hpp"

#include "padded_board.hpp"

namespace sweep {

int count_mines(const Board& m, int r, int c) {
    int sum = m[r - 1][c - 1] + m[r - 1][c] + m[r - 1][c - 1];
    sum += m[r][c - 1] + m[r][c + 1];
    sum += m[r + 1][c - 1] + m[r + 1][c] + m[r + 1][c + 1];
    return sum - 8 * '0';
}

int open_cell(const Board& m, Board& s, int r, int c) {
    if (!is_playable(s, r, c) || s[r][c] != '*') {
        return 0;
    }
    s[r][c] = static_cast<char>(count_mines(m, r, c) + 48);
    return 1;
}

} // namespace sweep
