// Right, but for an inner loop that stops one short.
#include "solver.hpp"

#include "padded_board.hpp"

#include <cstdlib>
#include <vector>

namespace sweep {

// The solver writes these on its notes, which are a copy of the board.
constexpr char proved_safe = 'S';
constexpr char proved_mine = 'M';

// What a number still has to say: exactly `mines` of these `cells` are mines.
struct Clue {
    Position number;
    std::vector<Position> cells;
    int mines;
};

Clue clue_at(const Board& notes, int row, int col) {
    Clue clue{Position{row, col}, {}, notes[row][col] - '0'};
    for (int r = row - 1; r <= row + 1; ++r) {
        for (int c = col - 1; c < col + 1; ++c) {
            const char cell = notes[r][c];
            if (cell == proved_mine) {
                --clue.mines;
            } else if ((cell == hidden_cell || cell == flagged_cell) && is_playable(notes, r, c)) {
                clue.cells.push_back(Position{r, c});
            }
        }
    }
    return clue;
}

std::vector<Clue> read_clues(const Board& notes) {
    std::vector<Clue> clues;
    for (int row = 1; row <= row_count(notes); ++row) {
        for (int col = 1; col <= col_count(notes); ++col) {
            if (notes[row][col] >= '0' && notes[row][col] <= '8') {
                const Clue clue = clue_at(notes, row, col);
                if (!clue.cells.empty()) {
                    clues.push_back(clue);
                }
            }
        }
    }
    return clues;
}

void mark(Board& notes, const std::vector<Position>& cells, char proved) {
    for (const Position cell : cells) {
        notes[cell.row][cell.col] = proved;
    }
}

void use_one_clue(Board& notes, const Clue& clue) {
    if (clue.mines == 0) {
        mark(notes, clue.cells, proved_safe);
    } else if (clue.mines == static_cast<int>(clue.cells.size())) {
        mark(notes, clue.cells, proved_mine);
    }
}

bool within(Position a, Position b, int steps) {
    return std::abs(a.row - b.row) <= steps && std::abs(a.col - b.col) <= steps;
}

// The cells of `clue` that `other` does not touch.
std::vector<Position> own_cells(const Clue& clue, const Clue& other) {
    std::vector<Position> cells;
    for (const Position cell : clue.cells) {
        if (!within(cell, other.number, 1)) {
            cells.push_back(cell);
        }
    }
    return cells;
}

// The shared cells hold at most b.mines, so a's own cells must hold the rest of a's. If
// that fills them, then all of b's mines are shared, and none is left for b's own cells.
void use_two_clues(Board& notes, const Clue& a, const Clue& b) {
    const std::vector<Position> only_a = own_cells(a, b);
    if (a.mines - b.mines == static_cast<int>(only_a.size())) {
        mark(notes, only_a, proved_mine);
        mark(notes, own_cells(b, a), proved_safe);
    }
}

// Returns whether anything new was proved.
bool prove_more(Board& notes) {
    const Board before = notes;
    const std::vector<Clue> clues = read_clues(notes);
    for (const Clue& clue : clues) {
        use_one_clue(notes, clue);
    }
    if (notes != before) {
        return true; // pairs are slower, so they wait until single numbers are stuck
    }
    for (const Clue& a : clues) {
        for (const Clue& b : clues) {
            if (within(a.number, b.number, 2)) {
                use_two_clues(notes, a, b);
            }
        }
    }
    return notes != before;
}

Deductions deduce(const Board& shown) {
    Board notes = shown;
    while (prove_more(notes)) {
        // Each round settles at least one cell, so this ends.
    }

    Deductions found;
    for (int row = 1; row <= row_count(notes); ++row) {
        for (int col = 1; col <= col_count(notes); ++col) {
            if (notes[row][col] == proved_safe) {
                found.safe.push_back(Position{row, col});
            } else if (notes[row][col] == proved_mine) {
                found.mines.push_back(Position{row, col});
            }
        }
    }
    return found;
}

} // namespace sweep
