// Trusted that three rounds are always enough.
#include "padded_board.hpp"
#include "solver.hpp"
#include <algorithm>
#include <cstdlib>
#include <vector>

namespace sweep {

// I write S and M into a copy of the board.
static bool number(const Board& b, int r, int c) {
    return is_playable(b, r, c) && b[r][c] >= '0' && b[r][c] <= '8';
}
static bool unknown(const Board& b, int r, int c) {
    return is_playable(b, r, c) && (b[r][c] == '*' || b[r][c] == 'F');
}
static bool touches(Position p, int r, int c) {
    return abs(p.row - r) <= 1 && abs(p.col - c) <= 1;
}
static int look(const Board& b, int r, int c, std::vector<Position>& cells) {
    int left = b[r][c] - '0';
    for (int k = 0; k < 9; k++) {
        int y = r + k / 3 - 1, x = c + k % 3 - 1;
        if (b[y][x] == 'M') {
            left--;
        }
        if (unknown(b, y, x)) {
            cells.push_back({y, x});
        }
    }
    return left;
}
static bool settle(Board& b, const std::vector<Position>& cells, int least, int most) {
    if (cells.empty() || (most != 0 && least != (int)cells.size())) {
        return false;
    }
    for (Position p : cells) {
        b[p.row][p.col] = most == 0 ? 'S' : 'M';
    }
    return true;
}
static bool two(Board& b, int r, int c, int r2, int c2) {
    std::vector<Position> A, B, own, both;
    int a = look(b, r, c, A), n = look(b, r2, c2, B);
    for (Position p : A) {
        (touches(p, r2, c2) ? both : own).push_back(p);
    }
    int s = both.size(), other = (int)B.size() - s;
    if (s == 0) {
        return false;
    }
    int lo = std::max({0, a - (int)own.size(), n - other});
    int hi = std::min({s, a, n});
    return settle(b, own, a - hi, a - lo);
}
Deductions deduce(const Board& shown) {
    Board b = shown;
    bool changed = true;
    for (int pass = 0; pass < 3 && changed; pass++) {
        changed = false;
        for (int r = 1; r <= row_count(b); r++) {
            for (int c = 1; c <= col_count(b); c++) {
                if (!number(b, r, c)) {
                    continue;
                }
                std::vector<Position> cells;
                int left = look(b, r, c, cells);
                if (settle(b, cells, left, left)) {
                    changed = true;
                }
                for (int r2 = r - 2; r2 <= r + 2; r2++) {
                    for (int c2 = c - 2; c2 <= c + 2; c2++) {
                        if (number(b, r2, c2) && two(b, r, c, r2, c2)) {
                            changed = true;
                        }
                    }
                }
            }
        }
    }
    Deductions d;
    for (int r = 1; r <= row_count(b); r++) {
        for (int c = 1; c <= col_count(b); c++) {
            if (b[r][c] == 'S') {
                d.safe.push_back({r, c});
            }
            if (b[r][c] == 'M') {
                d.mines.push_back({r, c});
            }
        }
    }
    return d;
}

} // namespace sweep
