// Boards for your tests, made from pictures. This file is given: do not edit it.
#pragma once

#include "board.hpp"

#include <doctest.h>

#include <initializer_list>

namespace sweep {

// One string for each playable row, all of one length. The border is added for you.
using Picture = std::initializer_list<const char*>;

// mine_board({"100", "000"}) has 2 rows and 3 columns, and a mine at (1, 1).
Board mine_board(Picture rows);

// shown_board({"F1*", "***"}) has a flag at (1, 1) and an open 1 at (1, 2).
Board shown_board(Picture rows);

} // namespace sweep

// Lets a CHECK that fails show its boards, as F1*/***.
template <>
struct doctest::StringMaker<sweep::Board> {
    static doctest::String convert(const sweep::Board& board);
};
