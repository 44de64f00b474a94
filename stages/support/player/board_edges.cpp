#include "player/board_edges.hpp"

#include "player/deals.hpp"
#include "player/search.hpp"

#include <algorithm>

namespace sweep::player {
namespace {

// Whether this line of cells takes no move, and has no mine in deal after deal.
bool is_border(Player& player, const Cells& line) {
    constexpr int deals_that_tell = 6;
    for (int deal = 1; deal <= deals_that_tell; ++deal) {
        Run run = player.run(deal, player.to_round());
        const Cell cell = line[line.size() / 2];
        if (player.view_with(run.type(player.words_for(cell)), cell) || player.round_is_over(run)) {
            return false;
        }
        const auto mines = lose(player, run);
        const auto is_mine = [&](Cell each) { return mines->is_mine(each); };
        if (!mines || std::any_of(line.begin(), line.end(), is_mine)) {
            return false;
        }
    }
    return true;
}

bool deals_differ(Player& player) {
    Run one = player.run(1, player.to_round());
    Run other = player.run(2, player.to_round());
    return lose(player, one) != lose(player, other);
}

// A loop that starts too soon or stops too late draws lines that are not played.
void find_drawn_border(Player& player) {
    const Size size = player.manner.size;
    const auto border_at = [&](int Cell::*axis, int line) {
        const Cells cells = size.cells_where([&](Cell cell) { return cell.*axis == line; });
        return is_border(player, cells) ? 1 : 0;
    };
    BoardReader::Border border = player.manner.reader->border;
    if (size != player.rules.size) {
        border.bottom = border_at(&Cell::row, size.rows);
        border.right = border_at(&Cell::col, size.cols);
    }
    // If every deal is the same, a line may lack mines by chance.
    const Size rest{size.rows - border.bottom, size.cols - border.right};
    if (rest != size && rest.rows != rest.cols && !deals_differ(player)) {
        border.bottom = border.right = 0;
    }
    if (player.manner.notation->first == 0 && border_at(&Cell::row, 1) == 1 &&
        border_at(&Cell::col, 1) == 1) {
        border.top = border.left = player.manner.notation->first = 1;
    }
    leave_out(player, border);
}

// Whether, in some deal, a move on one of these cells ends the round or shows the mines, with no
// bad index.
bool hides_a_mine(Player& player, const Cells& cells) {
    constexpr int deals_that_tell = 6;
    const auto open_boards = [&](const Run& run) {
        const std::vector<Grid> boards = player.boards(run.reply());
        return std::count_if(boards.begin(), boards.end(),
                             [](const Grid& board) { return board.count(hidden) == 0; });
    };
    for (int deal = 1; deal <= deals_that_tell; ++deal) {
        Run run = player.run(deal, player.to_round());
        const auto open_at_start = open_boards(run);
        for (const Cell cell : cells) {
            run.type(player.words_for(cell));
            if (trouble_in(run, Part::moves)) {
                return false;
            }
            if (player.round_is_over(run) || open_boards(run) > open_at_start) {
                return true;
            }
        }
    }
    return false;
}

// A loop that stops one short draws a smaller board than is played. Then a move on the course's
// last row or column gets another reply than a move beyond it. A range test with a wrong limit does
// that too, but puts no mines there.
void find_undrawn_cells(Player& player) {
    const auto reply_to = [&](Cell cell) {
        return wording(
            player.run(1, player.to_round() + Lines{player.words_for(cell)}).reply().text);
    };
    const Size asked = player.rules.size;
    const Size drawn = player.manner.size;
    const auto has_all = [&](int drawn_lines, int lines, Cell last, Cell beyond) {
        return drawn_lines == lines ||
               (drawn_lines == lines - 1 && reply_to(last) != reply_to(beyond));
    };
    if (has_all(drawn.rows, asked.rows, {asked.rows, 2}, {asked.rows + 1, 2}) &&
        has_all(drawn.cols, asked.cols, {2, asked.cols}, {2, asked.cols + 1}) &&
        hides_a_mine(player, asked.cells_where([&](Cell cell) { return !drawn.has(cell); }))) {
        player.manner.size = asked;
    }
}

// A move near the last corner shows most of a board that is cut short.
bool opens_areas(Player& player) {
    constexpr int deals_that_tell = 24;
    const Cell cell{player.manner.size.rows - 1, player.manner.size.cols - 1};
    for (int deal = 1; deal <= deals_that_tell; ++deal) {
        const Run run = player.run(deal, player.to_round() + Lines{player.words_for(cell)});
        const auto view = player.view_with(run.reply(), cell);
        if (view && view->open_cells() > 1 && !player.round_is_over(run)) {
            return true;
        }
    }
    return false;
}

} // namespace

void leave_out(Player& player, BoardReader::Border border) {
    player.manner.reader->border = border;
    player.manner.size = player.manner.reader->size();
}

bool draws_up_to_move(Player& player) {
    constexpr int most_moves = 6;
    BoardReader reader = *player.manner.reader;
    reader.may_be_cut = true;
    const Size whole = reader.printed_size();
    int deal = 0;
    int cut = 0;
    for (const Cell cell : reader.numbers_rows_from(1) ? first_moves(whole) : Cells{}) {
        const Run run = player.run(++deal, player.to_round() + Lines{Notation{}.words_for(cell)});
        if (run.reply().end == Reply::spins || deal > most_moves) {
            break;
        }
        for (const PrintedBoard& board : reader.boards(run.reply().text)) {
            const Size drawn = board.drawn;
            if (drawn == whole && board.grid.count(hidden) > 0) {
                return false;
            }
            const bool stops = (drawn.rows == cell.row || drawn.rows == whole.rows) &&
                               (drawn.cols == cell.col || drawn.cols == whole.cols);
            cut += drawn != whole && stops && board.grid.is_open(cell) ? 1 : 0;
        }
    }
    return cut >= moves_that_tell;
}

void find_played_cells(Player& player) {
    find_drawn_border(player);
    if (player.manner.size != player.rules.size) {
        find_undrawn_cells(player);
    }
    player.manner.hides_areas = player.manner.reader->may_be_cut && opens_areas(player);
}

} // namespace sweep::player
