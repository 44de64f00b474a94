// Stage 07. The rules are in game_loop.hpp, and table.hpp lists what a Table can do.
#include "game_loop.hpp"

#include "move_validation.hpp"

#include <optional>
#include <string>

namespace sweep {

// Returns the line without the blanks at its two ends. This one is given: use it, and
// do not worry about how it works.
std::string trimmed(const std::string& line) {
    const std::string blanks = " \t\r";
    const std::size_t first = line.find_first_not_of(blanks);
    if (first == std::string::npos) {
        return "";
    }
    return line.substr(first, line.find_last_not_of(blanks) - first + 1);
}

void play_round(std::istream& in, std::ostream& out, Table& table) {
    not_written_yet(in, out, table); // delete this line when you start

    table.show_board(out);
    while (table.outcome() == Outcome::playing) {
        // TODO: ask the player for a move.

        std::string line;
        if (!std::getline(in, line)) {
            return; // the input has ended, so no move will ever come
        }
        if (table.try_command(line, out)) {
            table.show_board(out);
            continue; // go back to the top of the loop
        }

        // TODO: turn the line into a move, and either say what is wrong with it or play it.
        // For a std::optional<Position> called `move`, move.has_value() says whether it
        // holds a position. If it does, move->row and move->col are the numbers.
    }

    // TODO: the game is over. Tell the player how it ended, and show the mines.
}

void run_menu(std::istream& in, std::ostream& out, Table& table) {
    not_written_yet(in, out, table); // delete this line when you start

    while (true) {
        // TODO: print the menu.

        std::string line;
        if (!std::getline(in, line)) {
            return;
        }
        const std::string choice = trimmed(line);

        // TODO: act on the choice. It is a string, so compare it with "1", not with 1.
    }
}

} // namespace sweep
