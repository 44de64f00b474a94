// Reads one aspect of a printed board, and overlooks the others. You need not read this.
#pragma once

#include "harness/session.hpp"
#include "printing.hpp"

// What print_board sends to std::cout or printf.
inline std::string printed_elsewhere(const Board& board) {
    std::string text;
    const auto listen = [&] {
        session().listen_to_next_call();
        text = printed(board)->scene.prints;
    };
    transcribe(0, listen, [&](Transfer& transfer) { transfer(text); });
    return text;
}

// For a board of hidden cells and flags.
class Printout {
public:
    explicit Printout(const Board& board)
        : board_(board), size_(size_of(board)), call_(printed(board)), text_(*call_->answer.text) {
        std::string text = trimmed(text_).empty() ? printed_elsewhere(board) : text_;
        for (const int cell : {hidden_cell, flagged_cell}) { // printed as a number, it is still one
            text = replaced(text, std::to_string(cell), "@");
            text = replaced(text, " " + std::to_string(cell - '0'), "@");
        }
        for (const char letter : text) {
            if (is_cell(letter) && !symbols_.empty() && is_numeral(symbols_.back())) {
                row_labels_ += symbols_.back();
            }
            symbols_ += is_cell(letter) || is_numeral(letter) ? std::string(1, letter) : "";
            cells_ += is_cell(letter) ? std::string(1, letter) : "";
        }
    }

    // The first three are for up to 9 rows and columns. Where the cells are wrong, a label too
    // few or too many is part of that fault.
    bool numbers_the_columns() const {
        if (!has_all_cells()) {
            return judged(contains(symbols_, count_to(size_.cols - 1)));
        }
        const std::string header = count_to(size_.cols);
        return judged(contains(symbols_, header) &&
                      !contains(symbols_, header + std::to_string(size_.cols + 1)));
    }

    bool numbers_the_rows() const {
        const int least = !call_->returned() ? 1 : has_all_cells() ? size_.rows : size_.rows - 1;
        return judged(row_labels_.starts_with(count_to(least)));
    }

    bool has_the_cells() const { return judged(has_all_cells()); }

    // For a board of any size: on each line that begins with a number, the fields end in place.
    bool lines_up() const {
        const std::size_t step = field_step(size_);
        bool in_place = !trimmed(text_).empty();
        for (const std::string& line : split(text_, '\n')) {
            const bool numbered = is_numeral(trimmed(line)[0]);
            for (std::size_t at = 0; numbered && at < line.size(); ++at) {
                const bool ends_field = line[at] != ' ' && (line + ' ')[at + 1] == ' ';
                in_place = in_place && ends_field == (at % step == step - 2);
            }
        }
        return judged(in_place);
    }

    // There are labels, and the cells make a difference. Layout counts only for such a board.
    bool is_a_board() const {
        const Observed hidden = printed(filled_board(size_, hidden_cell));
        const Observed flagged = printed(filled_board(size_, flagged_cell));
        const bool follows_the_cells = hidden->answer.text != flagged->answer.text;
        return judged(follows_the_cells && (numbers_the_columns() || numbers_the_rows()));
    }

private:
    static bool is_numeral(char letter) { return letter >= '0' && letter <= '9'; }
    static bool is_cell(char letter) { return letter == '*' || letter == 'F' || letter == '@'; }
    static std::string count_to(int last) { return std::string("123456789").substr(0, last); }

    bool has_all_cells() const {
        std::string expected;
        for (const Cell cell : cells_of(board_)) {
            expected += board_[cell.row][cell.col];
        }
        return call_->returned() && contains(cells_, expected);
    }

    // Where a claim is false, the feedback draws the whole text beside the expected one.
    bool judged(bool claim) const { return claim || call_ == layout_of(board_); }

    Board board_;
    Size size_;
    Observed call_;
    std::string text_;
    std::string symbols_; // the digits and the cells, with nothing between them
    std::string cells_;
    std::string row_labels_;
};
