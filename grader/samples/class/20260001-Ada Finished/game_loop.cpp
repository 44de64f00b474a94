#include "game_loop.hpp"

#include "move_validation.hpp"

#include <sstream>
#include <string>

namespace sweep {

void finish(std::ostream& out, Table& table) {
    if (table.outcome() == Outcome::won) {
        out << "\u606d\u559c\u4f60\uff0c\u6392\u96f7\u6210\u529f" << std::endl;
    } else {
        out << "\u5f88\u9057\u61be\uff0c\u4f60\u8e29\u5230\u96f7\u4e86" << std::endl;
    }
    table.show_mines(out);
}

void play_round(std::istream& in, std::ostream& out, Table& table) {
    table.show_board(out);
    while (table.outcome() == Outcome::playing) {
        out << "\u8bf7\u8f93\u5165\u5750\u6807:>";
        std::string line;
        if (!std::getline(in, line)) {
            break;
        }
        if (!table.try_command(line, out)) {
            std::optional<Position> pos = parse_position(line);
            if (!pos) {
                out << "\u8bf7\u8f93\u5165\u4e24\u4e2a\u6574\u6570" << std::endl;
                continue;
            }
            switch (table.check_move(pos->row, pos->col)) {
            case MoveCheck::off_board:
                out << "\u5750\u6807\u8d85\u51fa\u8303\u56f4" << std::endl;
                continue;
            case MoveCheck::already_open:
                out << "\u8fd9\u91cc\u5df2\u7ecf\u7ffb\u5f00\u4e86" << std::endl;
                continue;
            case MoveCheck::flagged:
                out << "\u8fd9\u91cc\u63d2\u7740\u65d7" << std::endl;
                continue;
            case MoveCheck::ok:
                table.take_turn(pos->row, pos->col);
            }
        }
        table.show_board(out);
        if (table.outcome() != Outcome::playing) {
            finish(out, table);
        }
    }
}

void run_menu(std::istream& in, std::ostream& out, Table& table) {
    std::string choice;
    do {
        out << "***** 1. \u5f00\u59cb *****\n";
        out << "***** 0. \u9000\u51fa *****\n";
        std::string line;
        if (!std::getline(in, line)) {
            return;
        }
        std::istringstream words(line);
        std::string more;
        if (!(words >> choice) || words >> more) {
            choice = "";
        }
        if (choice == "1") {
            table.deal();
            play_round(in, out, table);
        } else if (choice == "0") {
            out << "\u518d\u89c1" << std::endl;
        } else {
            out << "\u9009\u62e9\u9519\u8bef\uff0c\u8bf7\u91cd\u65b0\u9009\u62e9" << std::endl;
        }
    } while (choice != "0");
}

} // namespace sweep
