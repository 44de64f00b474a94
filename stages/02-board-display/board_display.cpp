// Stage 02. The rules are in board_display.hpp.
#include "board_display.hpp"

#include "padded_board.hpp"

#include <algorithm>
#include <iomanip>
#include <string>

namespace sweep {

void print_board(std::ostream& out, const Board& board) {
    // TODO: print the line of column numbers, then each row after its number.
    // Get a small board right first, and then line up the fields. These help:
    //
    //     out << std::setw(3) << 7;      prints "  7"; setw applies to the next value only
    //     std::to_string(30).size()      is 2, the number of digits
    //     std::max(16, 30)               is 30
    not_written_yet(out, board);
}

} // namespace sweep
