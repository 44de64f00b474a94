// The rules of one round. Nothing here reads the keyboard.
#pragma once

class Minefield {
public:
    static constexpr int size = 9;
    static constexpr int mine_total = 10;

    explicit Minefield(unsigned seed);

    static bool is_on_board(int row, int col);
    bool is_open(int row, int col) const { return open_[row][col]; }
    bool is_mine(int row, int col) const { return mine_[row][col]; }
    bool is_won() const { return safe_left_ == 0; }
    int count_mines(int row, int col) const;

    // Opens a safe cell, and its area if it is a 0.
    void open(int row, int col);

private:
    // The border of one cell gives every playable cell eight neighbours.
    bool mine_[size + 2][size + 2] = {};
    bool open_[size + 2][size + 2] = {};
    int safe_left_ = size * size - mine_total;
};
