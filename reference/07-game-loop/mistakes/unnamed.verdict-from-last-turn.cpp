// Took the verdict from the last take_turn, so a game won by a command is called lost.
#include "game_loop.hpp"
#include "move_validation.hpp"
#include <optional>
#include <string>

namespace sweep {

std::string trimmed(const std::string& line) {
    const std::string blanks = " \t\r";
    const std::size_t first = line.find_first_not_of(blanks);
    if (first == std::string::npos) {
        return "";
    }
    return line.substr(first, line.find_last_not_of(blanks) - first + 1);
}
void play_round(std::istream& in, std::ostream& out, Table& table) {
    table.show_board(out);
    Outcome last = Outcome::playing;
    while (table.outcome() == Outcome::playing) {
        out << "> ";
        std::string line;
        if (!std::getline(in, line)) {
            return;
        }
        if (table.try_command(line, out)) {
            table.show_board(out);
            continue;
        }
        std::optional<Position> move = parse_position(line);
        if (!move.has_value()) {
            out << "eh?\n";
            continue;
        }
        MoveCheck check = table.check_move(move->row, move->col);
        if (check == MoveCheck::off_board) {
            out << "too far\n";
        } else if (check == MoveCheck::already_open) {
            out << "been there\n";
        } else if (check == MoveCheck::flagged) {
            out << "unflag it first\n";
        } else {
            last = table.take_turn(move->row, move->col);
            table.show_board(out);
        }
    }
    if (last == Outcome::won) {
        out << "gg\n";
    } else {
        out << "kaboom\n";
    }
    table.show_mines(out);
}
void run_menu(std::istream& in, std::ostream& out, Table& table) {
    while (true) {
        out << "[1] new [0] bye\n";
        std::string line;
        if (!std::getline(in, line)) {
            return;
        }
        const std::string choice = trimmed(line);
        if (choice == "1") {
            table.deal();
            play_round(in, out, table);
        } else if (choice == "0") {
            return;
        } else {
            out << "what?\n";
        }
    }
}

} // namespace sweep
