#include "game/autoplay.hpp"

#include "game/dealer.hpp"
#include "game/guard.hpp"
#include "mine_placement.hpp"
#include "shuffle_placement.hpp"

#include <cstdlib>

namespace sweep::game {
namespace {

std::vector<Position> cells_showing(const Board& board, char symbol) {
    std::vector<Position> cells;
    for (int row = 1; row < board.height() - 1; ++row) {
        for (int col = 1; col < board.width() - 1; ++col) {
            if (board[row][col] == symbol) {
                cells.push_back({row, col});
            }
        }
    }
    return cells;
}

} // namespace

std::optional<Board> mines_away_from(const LoadedStages& loaded, const Level& level, Position first,
                                     int margin, Random& random) {
    Board mines(level.rows + 2, level.cols + 2, safe_cell);
    std::vector<Position> allowed = cells_showing(mines, safe_cell);
    std::erase_if(allowed, [&](Position cell) {
        return std::abs(cell.row - first.row) <= margin && std::abs(cell.col - first.col) <= margin;
    });
    const auto room = static_cast<int>(allowed.size());
    if (level.mine_count > room) {
        return std::nullopt;
    }

    // The allowed cells, laid out as a board of one row, are mined in the usual way.
    Board strip(3, room + 2, level.mine_count == room ? mine_cell : safe_cell);
    if (level.mine_count < room) {
        const Guard guard;
        const auto place = loaded.has(stages::placement) ? place_mines : shuffle_mines;
        place(strip, level.mine_count, random);
    }
    for (int index = 0; index < room; ++index) {
        mines[allowed[index].row][allowed[index].col] = strip[1][index + 1];
    }
    return mines;
}

std::optional<Position> false_claim(const Board& mines, const Board& shown,
                                    const Deductions& found) {
    for (const char truth : {safe_cell, mine_cell}) {
        for (const Position cell : truth == safe_cell ? found.safe : found.mines) {
            const bool playable = cell.row > 0 && cell.row < shown.height() - 1 && cell.col > 0 &&
                                  cell.col < shown.width() - 1;
            if (!playable || mines[cell.row][cell.col] != truth ||
                (shown[cell.row][cell.col] != hidden_cell &&
                 shown[cell.row][cell.col] != flagged_cell)) {
                return cell;
            }
        }
    }
    return std::nullopt;
}

Autoplayer::Autoplayer(const LoadedStages& loaded, const Board& mines)
    : opener_(best_opener(loaded)), mines_(mines),
      shown_(mines.height(), mines.width(), hidden_cell) {}

void Autoplayer::open(Position cell) {
    const Guard guard;
    opener_(mines_, shown_, cell.row, cell.col);
}

Ending Autoplayer::play_from(Position cell) {
    if (mines_[cell.row][cell.col] == mine_cell) {
        return Ending::hit_a_mine;
    }
    const std::size_t mine_count = cells_showing(mines_, mine_cell).size();
    for (std::vector<Position> moves{cell}; !moves.empty(); moves = found_.safe) {
        const Board before = shown_;
        for (const Position move : moves) {
            open(move);
        }
        if (shown_ == before) {
            throw Refusal{{"solver.nothing-opens"}}; // or this loop would never end
        }
        if (cells_showing(shown_, hidden_cell).size() <= mine_count) {
            return Ending::won;
        }
        const Guard guard;
        found_ = deduce(shown_);
        ++questions_;
        if (false_claim(mines_, shown_, found_)) {
            return Ending::claimed_falsely;
        }
    }
    return Ending::stuck;
}

std::vector<Position> Autoplayer::doubtful_cells() const {
    Board board = shown_;
    for (const Position mine : found_.mines) {
        board[mine.row][mine.col] = flagged_cell;
    }
    return cells_showing(board, hidden_cell);
}

} // namespace sweep::game
