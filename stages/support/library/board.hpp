// A rectangle of characters. This file is given: read it, but do not edit it.
#pragma once

#include "not_written_yet.hpp"
#include "traced_int.hpp"

#include <iosfwd>
#include <vector>

namespace sweep {

// What a cell of the `mines` board holds.
constexpr char mine_cell = '1';
constexpr char safe_cell = '0';

// What a cell of the `shown` board holds until it is opened and shows '0' to '8'.
constexpr char hidden_cell = '*';
constexpr char flagged_cell = 'F';

// Use a Board like a two-dimensional array of char:
//
//     Board board(3, 5, '*');  // 3 high and 5 wide, all '*'
//     board[1][2] = 'F';       // row first, then column; both count from 0
//
// Unlike an array it knows its size, it can be copied and compared with ==, and
// an index outside it stops your code with a message. To look at one while you
// hunt a bug, print it: std::cout << board;
class Board {
public:
    Board(int height, int width, char fill);

    int height() const; // the stored size, border included
    int width() const;

    bool operator==(const Board& other) const;

    // The rest makes all that work. You need not read it.
    struct Row {
        Board* board;
        int row;
        char& operator[](TracedInt col) const;
    };
    struct ConstRow {
        const Board* board;
        int row;
        const char& operator[](TracedInt col) const;
    };
    Row operator[](int row);
    ConstRow operator[](int row) const;

    Board(const Board& other);
    Board(Board&& other) noexcept;
    Board& operator=(const Board& other);
    Board& operator=(Board&& other) noexcept;
    ~Board();

    // A template, so that an operator<< of your own is preferred.
    template <typename Traits>
    friend std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                                        const Board& board) {
        board.print(out);
        return out;
    }

private:
    void print(std::ostream& out) const;

    friend struct BoardCells; // lets the checks look without being counted as your code

    int height_;
    int width_;
    std::vector<char> cells_;
};

} // namespace sweep
