// Stronger than the reference: the difference of two nested clues becomes a clue of its own.
// It lists cells in another order, and some of them twice.
#include "solver.hpp"

#include "padded_board.hpp"

#include <map>
#include <set>
#include <utility>
#include <vector>

namespace sweep {

using Cells = std::set<std::pair<int, int>>;
using Clues = std::map<Cells, int>; // how many of the cells are mines

Clues clues_on(const Board& notes) {
    Clues clues;
    for (int row = 1; row <= row_count(notes); row++) {
        for (int col = 1; col <= col_count(notes); col++) {
            int need = notes[row][col] - '0';
            if (need < 0 || need > 8) {
                continue;
            }
            Cells cells;
            for (int i = 0; i < 9; i++) {
                const int r = row - 1 + i / 3;
                const int c = col - 1 + i % 3;
                need -= notes[r][c] == 'M' ? 1 : 0;
                if ((notes[r][c] == '*' || notes[r][c] == 'F') && is_playable(notes, r, c)) {
                    cells.insert({r, c});
                }
            }
            clues[cells] = need;
        }
    }
    clues[Cells()] = 0; // compared with this, a clue is looked at alone
    return clues;
}

Cells without(Cells cells, const Cells& others) {
    for (const auto& cell : others) {
        cells.erase(cell);
    }
    return cells;
}

void claim(Board& notes, const Cells& cells, char mark, std::vector<Position>& list) {
    for (const auto& [row, col] : cells) {
        notes[row][col] = mark;
        list.push_back({row, col});
    }
}

Deductions deduce(const Board& shown) {
    Board notes = shown;
    Deductions found;
    Clues clues = clues_on(notes);
    while (true) {
        const Board before = notes;
        Clues more = clues;
        for (const auto& [a, a_mines] : clues) {
            for (const auto& [b, b_mines] : clues) {
                const Cells only_a = without(a, b);
                if (a_mines - b_mines == static_cast<int>(only_a.size())) {
                    claim(notes, only_a, 'M', found.mines);
                    claim(notes, without(b, a), 'S', found.safe);
                } else if (only_a.size() + b.size() == a.size()) {
                    more[only_a] = a_mines - b_mines;
                }
            }
        }
        if (notes == before && more == clues) {
            return found;
        }
        clues = notes == before ? more : clues_on(notes);
    }
}

} // namespace sweep
