// How one program is played. It is found by search, since no word of its output is understood.
#pragma once

#include "player/board_reader.hpp"

#include <algorithm>

namespace sweep::player {

// How a move is typed.
struct Notation {
    std::string before;
    std::string between = " ";
    std::string after = {};
    bool column_first = false;
    int first = 1;       // the number of the first row and column
    char row_letter = 0; // the name of the first row, if rows have letters
    char col_letter = 0;

    bool takes_two_lines() const { return between == "\n"; }
    bool has_letters() const { return row_letter != 0 || col_letter != 0; }

    std::string words_for(Cell cell) const {
        const std::string row = name_of_line(cell.row, row_letter);
        const std::string col = name_of_line(cell.col, col_letter);
        return before + (column_first ? col + between + row : row + between + col) + after;
    }

    // Far off the board, a letter becomes the character just before A or just after Z.
    std::string name_of_line(int line, char letter) const {
        return letter == 0
                   ? std::to_string(line + first - 1)
                   : std::string(1, static_cast<char>(letter + std::clamp(line - 1, -1, 26)));
    }
};

struct Manner {
    Lines to_menu;                  // past a title screen
    Lines from_menu;                // to a round: the key to play, and perhaps a level or a size
    bool has_menu = false;          // if not, `from_menu` only answers questions
    std::string exit_key;           // "" if none was found
    std::string menu_prompt;        // "" if the menu cannot be told by its text
    std::string again_word = "yes"; // to "play again?", until the screen shows another
    Lines screens;                  // all that come before the round's own

    std::optional<BoardReader> reader;
    bool has_first_board = true;         // that the reader can read
    std::optional<Size> odd_first_board; // of another size than the later ones
    bool hides_areas = false;            // it opens areas, but its boards are cut short
    std::optional<Notation> notation;
    std::string move_prompt; // the wording of its last line
    bool opens_cells = true; // if not, moves are taken, but their cells are not seen to open
    Size size; // which is more than the reader's, if the last row or column is never drawn
};

} // namespace sweep::player
