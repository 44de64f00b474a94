// Wrote to std::cout out of habit, and nothing to out.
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

void play_round(std::istream& in, std::ostream&, Table& table) {
    table.show_board(std::cout);
    while (table.outcome() == Outcome::playing) {
        std::cout << "Move: ";
        std::string line;
        if (!std::getline(in, line)) {
            return;
        }
        if (table.try_command(line, std::cout)) {
            table.show_board(std::cout);
            continue;
        }
        auto p = parse_position(line);
        if (!p) {
            std::cout << "Bad input\n";
            continue;
        }
        MoveCheck check = table.check_move(p->row, p->col);
        if (check == MoveCheck::off_board) {
            std::cout << "Not on the board\n";
        } else if (check == MoveCheck::already_open) {
            std::cout << "Already open\n";
        } else if (check == MoveCheck::flagged) {
            std::cout << "Flagged\n";
        } else {
            table.take_turn(p->row, p->col);
            table.show_board(std::cout);
        }
    }
    std::cout << (table.outcome() == Outcome::won ? "You win\n" : "You lose\n");
    table.show_mines(std::cout);
}

void run_menu(std::istream& in, std::ostream& out, Table& table) {
    std::string line;
    while (true) {
        std::cout << "1 play, 0 exit\n";
        if (!std::getline(in, line) || trimmed(line) == "0") {
            return;
        }
        if (trimmed(line) == "1") {
            table.deal();
            play_round(in, out, table);
        } else {
            std::cout << "Try again\n";
        }
    }
}

} // namespace sweep
