// How a board differs from one that has a symbol for each cell and only spacing between them.
#pragma once

#include "base/text.hpp"

namespace sweep::player {

struct Drawing {
    // Hidden cells that are blank, with no frame. They fill the end of a row's line.
    struct Blanks {
        std::size_t line_length = 0;
        std::size_t cells = 0;
        std::size_t width = 0; // of each
    };

    bool has_empty_boxes = false; // for its hidden cells
    Blanks blanks = {};
    std::string wide_symbol = {}; // one character several times, as in ###
    Lines trim = {};              // characters that stand around or between the cells

    Lines made_plain(Lines lines) const;
};

// The ways in which these lines may hold a board, the likeliest first.
std::vector<Drawing> drawings_in(const Lines& lines);

} // namespace sweep::player
