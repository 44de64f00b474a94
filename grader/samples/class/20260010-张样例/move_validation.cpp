#include "move_validation.hpp"

#include "padded_board.hpp"

#include <algorithm>
#include <cctype>
#include <iostream>
#include <sstream>

using namespace std;

namespace sweep {

optional<Position> parse_position(const string& line) {
    string text = line;
    replace(text.begin(), text.end(), ',', ' ');
    stringstream ss(text);
    Position p{};
    ss >> p.row >> p.col;
    if (ss.fail()) {
        cerr << "could not read: " << line << endl;
        return {};
    }
    ss >> ws;
    if (!ss.eof()) {
        return {};
    }
    return p;
}

MoveCheck check_move(const Board& shown, int row, int col) {
    if (!is_playable(shown, row, col)) {
        return MoveCheck::off_board;
    }
    if (isdigit(static_cast<unsigned char>(shown[row][col]))) {
        return MoveCheck::already_open;
    }
    return shown[row][col] == 'F' ? MoveCheck::flagged : MoveCheck::ok;
}

} // namespace sweep
