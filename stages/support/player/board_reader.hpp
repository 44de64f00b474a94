// Finds the boards in what a program printed, whatever their size, symbols, labels and spacing.
#pragma once

#include "player/drawing.hpp"
#include "player/grid.hpp"
#include "player/screen.hpp"

#include <unordered_map>

namespace sweep::player {

struct PrintedBoard {
    Grid grid;              // a blank cell reads as '0'
    std::size_t first_line; // of its rows
    std::size_t last_line;
    Size drawn; // less than the reader's printed size, if the board is cut short
};

// Whether this symbol of a grid stands for a character beyond ASCII.
bool is_picture(char symbol);
bool is_visible(char symbol);            // such a one, or one of ASCII that leaves ink
bool stands_for(char symbol, int count); // a program may have its own symbol for a 0

class BoardReader {
public:
    // A blank cell can be told only by its place, so the places are learnt from a board that is
    // all hidden, or, `after_a_move`, all but one cell.
    static std::optional<BoardReader> learn(const std::string& output, bool after_a_move = false);

    std::vector<PrintedBoard> boards(const std::string& output) const;

    // A program may draw lines of its array's border too. `boards` and `size` leave them out.
    struct Border {
        int top = 0;
        int left = 0;
        int bottom = 0;
        int right = 0;
    };
    Border border;
    // Its boards may lack their last rows and columns. Those cells then read as hidden.
    bool may_be_cut = false;
    char zero_symbol = '0'; // the program's own, which reads as '0'

    Size size() const;
    Size printed_size() const;
    const std::string& first_line() const { return rows_[0].line; }
    const std::string& hidden_symbol() const {
        return drawing_.wide_symbol.empty() ? rows_[0].symbol : drawing_.wide_symbol;
    }
    bool hides_by_blanks() const { return hidden_symbol()[0] == hidden; }
    bool numbers_rows_from(int first) const; // at the start of each row
    bool numbers_columns_from(int first) const;
    bool has_labels() const; // on its rows
    // The name of the first row or column, if they are named by letters. Otherwise 0.
    char row_letter() const;
    char column_letter() const;

    // A line of the board as it was learnt.
    struct Row {
        std::string line;
        std::string symbol; // "" if the line is no row
        Lines before = {};  // its labels, character by character
        Lines after = {};
        int cells = 0;

        // Its cells in each line that was tried. Most lines come again after every move.
        mutable std::unordered_map<std::string, std::optional<std::string>> readings = {};
    };

private:
    static std::optional<BoardReader> learn_from(const Lines& lines, bool after_a_move);
    enum Labels { as_learnt, none, from_zero, from_one };
    std::optional<PrintedBoard> board_at(const Lines& lines, std::size_t first, std::size_t stride,
                                         Labels labels) const;
    int cells_reached_by(const std::string& line, const Row& row) const;
    std::optional<std::string> cells_in(const std::string& line, const Row& row) const;
    const std::optional<std::string>& read(const std::string& line, const Row& row) const;
    std::optional<std::string> cells_after(const std::string& label, const std::string& line) const;
    char symbol_for(const std::string& character) const;

    Drawing drawing_;
    std::vector<Row> rows_;
    Lines above_; // the lines just above the first row
    Lines below_;
    Lines between_;
};

} // namespace sweep::player
