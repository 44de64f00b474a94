#include "board.hpp"

#include "library/runtime/observer.hpp"
#include "library/runtime/watch.hpp"

#include <cstddef>
#include <cstdio>
#include <ostream>

namespace sweep {
namespace {

// Far beyond any game, and small enough that a wild size cannot exhaust the memory.
constexpr long long most_cells = 100'000'000;

std::size_t checked_size(int height, int width) {
    const long long cells = static_cast<long long>(height) * width;
    if (height < 0 || width < 0 || cells > most_cells) {
        runtime::stop({Fault::impossible_size, 0, 0, height, width});
    }
    return static_cast<std::size_t>(cells);
}

std::size_t checked_index(const Board& board, int row, TracedInt col) {
    if (runtime::Observer* observer = runtime::observer()) {
        observer->cell(board, row, col);
    }
    const int height = board.height();
    const int width = board.width();
    if (row < 0 || row >= height || col.value < 0 || col.value >= width) {
        runtime::stop({Fault::outside_board, row, col.value, height, width});
    }
    runtime::count_step();
    return static_cast<std::size_t>(row) * width + col.value;
}

void print_field(std::ostream& out, const char* format, int value) {
    char field[16];
    out.write(field, std::snprintf(field, sizeof field, format, value));
}

} // namespace

TracedInt::TracedInt(int number, int at_line, const char* in_file)
    : value(number), line(at_line), file(in_file) {}

Board::Board(int height, int width, char fill)
    : height_(height), width_(width), cells_(checked_size(height, width), fill) {}

Board::Board(const Board& other) = default;
Board::Board(Board&& other) noexcept = default;
Board& Board::operator=(const Board& other) = default;
Board& Board::operator=(Board&& other) noexcept = default;

Board::~Board() {
    if (runtime::Observer* observer = runtime::observer()) {
        observer->board_ends(*this);
    }
}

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

char& Board::Row::operator[](TracedInt col) const {
    return board->cells_[checked_index(*board, row, col)];
}

const char& Board::ConstRow::operator[](TracedInt col) const {
    return board->cells_[checked_index(*board, row, col)];
}

// All of it, border included. A character that cannot be seen is shown as its code: \2.
void Board::print(std::ostream& out) const {
    out << "   ";
    for (int col = 0; col < width_; ++col) {
        print_field(out, "%3d", col);
    }
    for (std::size_t index = 0; index < cells_.size(); ++index) {
        if (index % width_ == 0) {
            print_field(out, "\n%3d", static_cast<int>(index / width_));
        }
        const auto cell = static_cast<unsigned char>(cells_[index]);
        print_field(out, cell >= ' ' && cell <= '~' ? "%3c" : " \\%d", cell);
    }
    out << '\n';
}

} // namespace sweep
