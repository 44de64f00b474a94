// A slip in one of eight calls: down and right comes twice, down and left never.
#include "recursive_expansion.hpp"

#include "mine_counting.hpp"
#include "padded_board.hpp"

namespace sweep {

int expand_recursively(const Board& m, Board& s, int x, int y) {
    if (!is_playable(s, x, y) || s[x][y] != '*') {
        return 0;
    }
    open_cell(m, s, x, y);
    if (s[x][y] != '0') {
        return 1;
    }
    int n = 1;
    n += expand_recursively(m, s, x - 1, y - 1);
    n += expand_recursively(m, s, x - 1, y);
    n += expand_recursively(m, s, x - 1, y + 1);
    n += expand_recursively(m, s, x, y - 1);
    n += expand_recursively(m, s, x, y + 1);
    n += expand_recursively(m, s, x + 1, y + 1);
    n += expand_recursively(m, s, x + 1, y);
    n += expand_recursively(m, s, x + 1, y + 1);
    return n;
}

} // namespace sweep
