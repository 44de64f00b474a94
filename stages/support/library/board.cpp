#include "board.hpp"

#include "runtime/watch.hpp"

#include <cstddef>

namespace sweep {
namespace {

// Far beyond any game, and small enough that a wild size cannot exhaust the memory.
constexpr long long most_cells = 100'000'000;

std::size_t checked_size(int height, int width) {
    const long long cells = static_cast<long long>(height) * width;
    if (height < 0 || width < 0 || cells > most_cells) {
        runtime::stop({runtime::Reason::impossible_size, 0, 0, height, width});
    }
    return static_cast<std::size_t>(cells);
}

std::size_t checked_index(int row, int col, int height, int width) {
    if (row < 0 || row >= height || col < 0 || col >= width) {
        runtime::stop({runtime::Reason::outside_board, row, col, height, width});
    }
    runtime::count_step();
    return static_cast<std::size_t>(row) * width + col;
}

} // namespace

Board::Board(int height, int width, char fill)
    : height_(height), width_(width), cells_(checked_size(height, width), fill) {}

int Board::height() const {
    return height_;
}

int Board::width() const {
    return width_;
}

bool Board::operator==(const Board& other) const = default;

Board::Row Board::operator[](int row) {
    return {this, row};
}

Board::ConstRow Board::operator[](int row) const {
    return {this, row};
}

char& Board::Row::operator[](int col) const {
    return board->cells_[checked_index(row, col, board->height_, board->width_)];
}

const char& Board::ConstRow::operator[](int col) const {
    return board->cells_[checked_index(row, col, board->height_, board->width_)];
}

} // namespace sweep
