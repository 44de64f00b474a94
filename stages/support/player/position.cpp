#include "player/position.hpp"

namespace sweep::player {
namespace {

// A program may draw the board again and again while an area opens. A board with every safe
// cell open may also be the solution, so it counts only if this move should win.
bool is_redrawn(const Position& now, const Grid& earlier, const Grid& later, Cell move) {
    const Grid& mines = now.deal.mines;
    if (later.size() != mines.size() || !keeps_open_cells(earlier, later)) {
        return false;
    }
    return !is_won(mines, later) ||
           (is_won(mines, opened(mines, now.shown, move)) &&
            (later.open_cells() == earlier.open_cells() + 1 || now.player.round_is_over(now.run)));
}

} // namespace

std::optional<Grid> board_in_view(const Position& now, std::optional<Cell> open) {
    const Grid& mines = now.deal.mines;
    std::optional<Grid> found;
    for (Grid board : now.player.boards(now.run.reply())) {
        if (board.count(hidden) == 0 || (open && !board.is_open(*open))) {
            continue;
        }
        board = now.player.completed(board, now.shown);
        const bool marks_mines = symbol_of_mines(board, mines).has_value();
        for (const Cell cell : board.size().every_cell()) {
            if (mines.is_mine(cell)) {
                // A program may flag the mines that the counts prove.
                const bool is_flag = is_visible(board[cell]) && !is_count(board[cell]);
                board[cell] = marks_mines || is_flag ? hidden : board[cell];
            } else if (count_around(mines, cell) == 0 && stands_for(board[cell], 0)) {
                board[cell] = '0';
            }
        }
        if (!found || board.count(hidden) >= found->count(hidden) ||
            (open && is_redrawn(now, *found, board, *open))) {
            found = board;
        }
    }
    return found;
}

std::optional<Grid> board_after_move(const Position& now, Cell move) {
    const Manner& manner = now.player.manner;
    const Grid& mines = now.deal.mines;
    const Grid expected = opened(mines, now.shown, move);
    const bool is_drawn = manner.reader->size().has(move);
    auto board = board_in_view(now, is_drawn ? std::optional(move) : std::nullopt);
    if (board && manner.hides_areas) {
        for (const Cell cell : board->size().every_cell()) {
            const bool may_be_unseen = cell.row > move.row || cell.col > move.col;
            if (may_be_unseen && !board->is_open(cell)) {
                (*board)[cell] = expected[cell];
            }
        }
    }
    if (!board || board->size() == mines.size()) {
        return board;
    }
    const int newly_open = board->drawn_over(now.shown).open_cells() - now.shown.open_cells();
    const bool spreads = now.player.has_spread() || newly_open > (is_drawn ? 1 : 0);
    return board->drawn_over(spreads ? expected : opened(mines, now.shown, move, {.reach = 0}));
}

} // namespace sweep::player
