// Plays moves with the reference solutions, for the widgets to be compared with.
// Reads "rows cols row col" and the rows of mines, again and again; prints a line of JSON each.
#include "mine_counting.hpp"
#include "padded_board.hpp"
#include "recursive_expansion.hpp"
#include "stack_expansion.hpp"

#include <iostream>
#include <string>

namespace sweep {

std::string order;

// The two expansions are compiled to call this in place of open_cell.
int noted_open_cell(const Board& mines, Board& shown, int row, int col) {
    const int opened = open_cell(mines, shown, row, col);
    if (opened == 1) {
        order += std::to_string(row) + "," + std::to_string(col) + "=" + shown[row][col] + " ";
    }
    return opened;
}

} // namespace sweep

int main() {
    using namespace sweep;
    int rows = 0;
    int cols = 0;
    int row = 0;
    int col = 0;
    while (std::cin >> rows >> cols >> row >> col) {
        Board mines = make_board(rows, cols, safe_cell);
        for (int cell = 0; cell < rows * cols; ++cell) {
            std::cin >> mines[cell / cols + 1][cell % cols + 1];
        }
        std::cout << "[" << count_mines(mines, row, col);
        for (const auto expand : {expand_recursively, expand_with_stack}) {
            Board shown = make_board(rows, cols, hidden_cell);
            order.clear();
            const int opened = expand(mines, shown, row, col);
            std::cout << ", " << opened << ", \"" << order << '"';
        }
        std::cout << "]\n";
    }
}
