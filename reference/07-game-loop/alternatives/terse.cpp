// As few words as the rules allow, with the board shown before every prompt.
#include "game_loop.hpp"

#include "move_validation.hpp"

#include <string>

using namespace std;

namespace sweep {

void play_round(istream& in, ostream& out, Table& t) {
    const char* refusals[] = {"", "off\n", "open\n", "flag\n"};
    for (string s; t.show_board(out), t.outcome() == Outcome::playing;) {
        out << "> ";
        if (!getline(in, s)) {
            return;
        }
        if (t.try_command(s, out)) {
            continue;
        }
        auto p = parse_position(s);
        if (!p) {
            out << "?\n";
        } else if (auto c = t.check_move(p->row, p->col); c != MoveCheck::ok) {
            out << refusals[static_cast<int>(c)];
        } else {
            t.take_turn(p->row, p->col);
        }
    }
    t.show_mines(out);
    out << (t.outcome() == Outcome::won ? ":)\n" : ":(\n");
}

void run_menu(istream& in, ostream& out, Table& t) {
    for (string s; out << "1/0> ", getline(in, s);) {
        erase_if(s, [](char c) { return c == ' ' || c == '\t' || c == '\r'; });
        if (s == "0") {
            return;
        }
        if (s == "1") {
            t.deal();
            play_round(in, out, t);
        } else {
            out << "?\n";
        }
    }
}

} // namespace sweep
