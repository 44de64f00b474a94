// Its messages share lines and phrases, and one is often a part of another.
#include "game_loop.hpp"

#include "move_validation.hpp"

#include <optional>
#include <string>

namespace sweep {

// Returns the line without the blanks at its two ends.
std::string trimmed(const std::string& line) {
    const std::string blanks = " \t\r";
    const std::size_t first = line.find_first_not_of(blanks);
    if (first == std::string::npos) {
        return "";
    }
    return line.substr(first, line.find_last_not_of(blanks) - first + 1);
}

// Plays the move that the line names, or says what is wrong with it.
void play_line(const std::string& line, std::ostream& out, Table& table) {
    const std::optional<Position> move = parse_position(line);
    if (!move.has_value()) {
        out << "Sorry.\nType a row and a column.\n";
        return;
    }

    const MoveCheck check = table.check_move(move->row, move->col);
    if (check == MoveCheck::off_board) {
        out << "Sorry.\n"
            << "There is no such cell.\n"
            << "Type a row and a column.\n";
    } else if (check == MoveCheck::already_open) {
        out << "Sorry.\nThat cell cannot be opened.\n";
    } else if (check == MoveCheck::flagged) {
        out << "Sorry.\nThat cell cannot be opened.\n"
            << "Take its flag off first.\n";
    } else {
        table.take_turn(move->row, move->col);
        table.show_board(out);
    }
}

void play_round(std::istream& in, std::ostream& out, Table& table) {
    table.show_board(out);
    while (table.outcome() == Outcome::playing) {
        out << "Your move (row col): ";
        std::string line;
        if (!std::getline(in, line)) {
            return; // the input has ended, so no move will ever come
        }
        if (table.try_command(line, out)) {
            table.show_board(out);
        } else {
            play_line(line, out, table);
        }
    }

    out << "=====\nGame over.\n";
    out << (table.outcome() == Outcome::won ? "" : "\u4e0d") << "\u6210\u529f\n"; // (no) success
    out << "=====\n";
    table.show_mines(out);
}

void run_menu(std::istream& in, std::ostream& out, Table& table) {
    while (true) {
        out << "\nMinesweeper\n  1  play\n  0  exit\nYour choice: ";
        std::string line;
        if (!std::getline(in, line)) {
            return;
        }

        const std::string choice = trimmed(line);
        if (choice == "0") {
            return;
        }
        if (choice == "1") {
            table.deal(); // inside the loop, so that every round gets new mines
            play_round(in, out, table);
        } else {
            out << "Minesweeper\nhas no such choice.\n";
        }
    }
}

} // namespace sweep
