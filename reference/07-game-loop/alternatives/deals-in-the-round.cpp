// Deals inside play_round, numbers its prompts, and repeats the player's numbers in its messages.
#include "game_loop.hpp"

#include "move_validation.hpp"

#include <iostream>
#include <string>

namespace sweep {

std::string trimmed(const std::string& line) {
    const std::size_t first = line.find_first_not_of(" \t\r");
    if (first == std::string::npos) {
        return "";
    }
    return line.substr(first, line.find_last_not_of(" \t\r") - first + 1);
}

void play_round(std::istream& in, std::ostream& out, Table& table) {
    table.deal();
    out << "A new game begins. Good luck!\n";
    table.show_board(out);
    int moves = 0;
    while (table.outcome() == Outcome::playing) {
        out << "Move " << moves + 1 << ": ";
        std::string line;
        if (!std::getline(in, line)) {
            out << "\nNo more input.\n";
            return;
        }
        std::cerr << "debug: read " << line << '\n';
        if (table.try_command(line, out)) {
            table.show_board(out);
            continue;
        }
        const std::optional<Position> move = parse_position(line);
        if (!move) {
            out << "I do not understand \"" << line << "\".\n";
            continue;
        }
        const auto [row, col] = *move;
        if (table.take_turn(row, col) != Outcome::refused) {
            ++moves;
            table.show_board(out);
            continue;
        }
        const MoveCheck reason = table.check_move(row, col);
        out << "Cell (" << row << ", " << col << ") ";
        if (reason == MoveCheck::off_board) {
            out << "does not exist.\n";
        } else if (reason == MoveCheck::flagged) {
            out << "has a flag.\n";
        } else {
            out << "is open already.\n";
        }
    }
    out << "Game over. The mines were here:\n";
    table.show_mines(out);
    out << "You " << (table.outcome() == Outcome::won ? "won" : "lost") << " in " << moves
        << " moves.\n";
}

void run_menu(std::istream& in, std::ostream& out, Table& table) {
    out << "1) play\n0) exit\n";
    std::string line;
    if (!std::getline(in, line) || trimmed(line) == "0") {
        out << "Goodbye.\n";
        return;
    }
    if (trimmed(line) == "1") {
        play_round(in, out, table);
    } else {
        out << "There is no choice called \"" << trimmed(line) << "\".\n";
    }
    run_menu(in, out, table);
}

} // namespace sweep
