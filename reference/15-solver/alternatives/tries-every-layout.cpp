// Stronger than the reference, but exponential: tries every layout of the whole frontier.
#include "solver.hpp"

#include "mine_counting.hpp"
#include "padded_board.hpp"

#include <vector>

namespace sweep {

bool is_number(char cell) {
    return cell >= '0' && cell <= '8';
}

bool touches_a_number(const Board& shown, int row, int col) {
    for (int r = row - 1; r <= row + 1; r++) {
        for (int c = col - 1; c <= col + 1; c++) {
            if (is_number(shown[r][c])) {
                return true;
            }
        }
    }
    return false;
}

bool fits(const Board& shown, const Board& mines, const std::vector<Position>& numbers) {
    for (const Position at : numbers) {
        if (count_mines(mines, at.row, at.col) != shown[at.row][at.col] - '0') {
            return false;
        }
    }
    return true;
}

Deductions deduce(const Board& shown) {
    std::vector<Position> numbers;
    std::vector<Position> frontier;
    for (int row = 1; row <= row_count(shown); row++) {
        for (int col = 1; col <= col_count(shown); col++) {
            if (!is_number(shown[row][col])) {
                if (touches_a_number(shown, row, col)) {
                    frontier.push_back({row, col});
                }
            } else {
                numbers.push_back({row, col});
            }
        }
    }

    const int size = static_cast<int>(frontier.size());
    Board mines(shown.height(), shown.width(), safe_cell);
    long long ever_mined = 0;
    long long ever_safe = 0;
    for (long long layout = 0; layout < 1LL << size; layout++) {
        for (int i = 0; i < size; i++) {
            mines[frontier[i].row][frontier[i].col] =
                (layout >> i) % 2 == 1 ? mine_cell : safe_cell;
        }
        if (fits(shown, mines, numbers)) {
            ever_mined |= layout;
            ever_safe |= ~layout;
        }
    }

    Deductions found;
    for (int i = 0; i < size; i++) {
        if ((ever_mined >> i & 1) == 0) {
            found.safe.push_back(frontier[i]);
        } else if ((ever_safe >> i & 1) == 0) {
            found.mines.push_back(frontier[i]);
        }
    }
    return found;
}

} // namespace sweep
