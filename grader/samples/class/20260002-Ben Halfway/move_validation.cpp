// Stage 05. The rules are in move_validation.hpp.
#include "move_validation.hpp"

#include "padded_board.hpp"

#include <sstream>

namespace sweep {

std::optional<Position> parse_position(const std::string& line) {
    not_written_yet(line); // delete this line when you start

    // A stream skips spaces, tabs and '\r' by itself, so only the commas need changing.
    std::string text = line;
    for (char& letter : text) {
        if (letter == ',') {
            letter = ' ';
        }
    }
    std::istringstream words(text);

    // TODO: read from `words` with >>, as you would from std::cin. A read can be the
    // condition of an if: it counts as true when it worked.
}

MoveCheck check_move(const Board& shown, int row, int col) {
    // TODO: tell the four cases apart. Which question has to be asked first?
    not_written_yet(shown, row, col);
}

} // namespace sweep
