// Printed every message with printf, so only the table's boards reach out.
#include "game_loop.hpp"

#include "move_validation.hpp"

#include <cstdio>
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
    table.show_board(out);
    while (table.outcome() == Outcome::playing) {
        printf("Enter a cell:>");
        std::string line;
        if (!std::getline(in, line)) {
            return;
        }
        if (table.try_command(line, out)) {
            table.show_board(out);
            continue;
        }
        std::optional<Position> pos = parse_position(line);
        if (!pos.has_value()) {
            printf("Input error\n");
        } else if (table.check_move(pos->row, pos->col) == MoveCheck::off_board) {
            printf("Illegal coordinates\n");
        } else if (table.check_move(pos->row, pos->col) == MoveCheck::already_open) {
            printf("Checked before\n");
        } else if (table.check_move(pos->row, pos->col) == MoveCheck::flagged) {
            printf("Marked as a mine\n");
        } else {
            table.take_turn(pos->row, pos->col);
            table.show_board(out);
        }
    }
    if (table.outcome() == Outcome::lost) {
        printf("Sorry, you blew up\n");
    } else {
        printf("Congratulations\n");
    }
    table.show_mines(out);
}

void run_menu(std::istream& in, std::ostream& out, Table& table) {
    std::string input;
    do {
        printf("*** 1. play   0. exit ***\n");
        if (!std::getline(in, input)) {
            return;
        }
        input = trimmed(input);
        if (input == "1") {
            table.deal();
            play_round(in, out, table);
        } else if (input != "0") {
            printf("Wrong choice\n");
        }
    } while (input != "0");
}

} // namespace sweep
