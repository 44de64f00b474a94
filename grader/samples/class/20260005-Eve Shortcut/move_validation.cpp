#include "move_validation.hpp"

#include <climits>
#include <vector>

namespace sweep {

bool is_blank(char letter) {
    return letter == ' ' || letter == '\t' || letter == '\r' || letter == ',';
}

std::optional<int> whole_number(const std::string& word) {
    const bool negative = word[0] == '-';
    const std::string digits = negative ? word.substr(1) : word;
    if (digits.empty()) {
        return std::nullopt;
    }
    long long value = 0;
    for (const char digit : digits) {
        if (digit < '0' || digit > '9') {
            return std::nullopt;
        }
        value = value * 10 + (negative ? '0' - digit : digit - '0');
        if (value < INT_MIN || value > INT_MAX) {
            return std::nullopt;
        }
    }
    return static_cast<int>(value);
}

std::optional<Position> parse_position(const std::string& line) {
    std::vector<std::string> words;
    std::string word;
    for (const char letter : line + " ") {
        if (!is_blank(letter)) {
            word += letter;
        } else if (!word.empty()) {
            words.push_back(word);
            word.clear();
        }
    }
    if (words.size() != 2) {
        return std::nullopt;
    }
    const std::optional<int> row = whole_number(words[0]);
    const std::optional<int> col = whole_number(words[1]);
    if (!row || !col) {
        return std::nullopt;
    }
    return Position{*row, *col};
}

MoveCheck check_move(const Board& shown, int row, int col) {
    if (row < 1 || col < 1 || row > shown.height() - 2 || col > shown.width() - 2) {
        return MoveCheck::off_board;
    }
    switch (shown[row][col]) {
    case hidden_cell:
        return MoveCheck::ok;
    case flagged_cell:
        return MoveCheck::flagged;
    default:
        return MoveCheck::already_open;
    }
}

} // namespace sweep
