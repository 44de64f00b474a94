#include "player/deals.hpp"

#include "player/answers.hpp"
#include "player/mines_from_counts.hpp"
#include "player/plans.hpp"
#include "player/search.hpp"

#include <algorithm>
#include <utility>

namespace sweep::player {
namespace {

constexpr std::size_t mines_tried = 3;
constexpr int most_restarts = 4;

bool has(const Cells& cells, Cell cell) {
    return std::find(cells.begin(), cells.end(), cell) != cells.end();
}

// A hidden cell beside a high count is the likeliest mine.
std::optional<Cell> riskiest_cell(const Grid& shown, const Cells& avoided) {
    std::optional<Cell> best;
    int best_risk = -1;
    for (const Cell cell : shown.size().every_cell()) {
        int risk = shown.size().has(cell, 1) ? 1 : 0;
        for (const Direction& step : directions()) {
            const char beside = shown.is_open(cell + step) ? shown[cell + step] : hidden;
            risk += is_count(beside) ? 2 * (beside - '0') : 0;
        }
        if (risk > best_risk && !shown.is_open(cell) && !has(avoided, cell)) {
            best = cell;
            best_risk = risk;
        }
    }
    return best;
}

// The mines that a board shows, in any symbols, after the move `hit` has ended a round.
std::optional<Grid> mines_on(const Grid& board, const Grid& before, Cell hit) {
    const Size size = board.size();
    const auto other_cell = [&](auto test) {
        return size.first_cell([&](Cell cell) { return cell != hit && test(cell); });
    };
    const bool ones_and_zeros =
        !other_cell([&](Cell cell) { return board[cell] != '0' && board[cell] != '1'; });
    const auto marked = other_cell([&](Cell cell) {
        return board.is_open(cell) && !before.is_open(cell) && !is_count(board[cell]);
    });
    const bool unchanged = !other_cell([&](Cell cell) { return board[cell] != before[cell]; });
    const bool is_new_round = board.open_cells() == 0;
    if (unchanged || is_new_round || (!ones_and_zeros && is_count(board[hit]))) {
        return std::nullopt;
    }
    const bool hit_is_like_others = board.count(board[hit]) > 1 && board.is_open(hit);
    const char symbol = ones_and_zeros       ? '1'
                        : hit_is_like_others ? board[hit]
                        : marked             ? board[*marked]
                                             : hidden;
    if (!is_visible(symbol) && symbol != hidden) {
        return std::nullopt; // a count that never became a digit
    }
    Grid mines(size, '0');
    for (const Cell cell : size.every_cell()) {
        mines[cell] = board[cell] == symbol || (cell == hit && board[hit] != '0') ? '1' : '0';
    }
    return mines.count('1') > 0 ? std::optional(mines) : std::nullopt;
}

// A program may wait for Enter before it shows the mines, or ask whether to show them. From now
// on, every run gives the answer that does.
void pass_pause(Player& player, Run& run, const Grid& shown, Cell hit) {
    const Reply& reply = run.reply();
    if (!player.boards(reply).empty() || player.asks_for_move(reply) ||
        !player.pauses_tried.insert(wording(reply.text)).second) {
        return;
    }
    const auto has_mines = [&](const Grid& board) { return mines_on(board, shown, hit); };
    const auto answer = answer_that_leads(player, run, [&](const Run& next) {
        const std::vector<Grid> boards = player.boards(next.reply());
        // The same key may start a round that prints its mines for debugging.
        return std::any_of(boards.begin(), boards.end(), has_mines) &&
               (next.lines().back().empty() ||
                (!player.starts_round(next.reply()) && !player.has_hidden_board(next.reply())));
    });
    if (!answer) {
        return;
    }
    Lines others; // where this answer would do harm
    if (!answer->empty() || player.is_at_menu(reply)) {
        others = player.manner.screens + Lines{player.after(run, *answer).reply().text,
                                               player.run(1, player.to_round()).reply().text};
    }
    if (const std::string prompt = prompt_of(reply.text, others); !prompt.empty()) {
        player.launcher.questions.push_back({prompt, *answer});
        run.answer_questions();
    }
}

// A move that neither opens its cell nor shows the mines is added to `avoided`.
std::optional<Grid> lose_avoiding(Player& player, Run& run, Cells& avoided) {
    Grid shown(player.manner.reader->size());
    for (const Grid& board : player.boards(run.reply())) {
        const bool is_view = 2 * board.count(hidden) > board.size().cells() || board.count('2') > 0;
        shown = is_view && board.count(hidden) > 0 ? board : shown;
    }
    Cells tried = avoided;
    while (const auto cell = riskiest_cell(shown, tried)) {
        tried.push_back(*cell);
        const Reply& reply = run.type(player.words_for(*cell));
        const auto view = player.view_with(reply, *cell);
        if (view && reply.end == Reply::waits && !player.round_is_over(run)) {
            shown = player.completed(*view, shown);
            continue;
        }
        pass_pause(player, run, shown, *cell);
        for (const Grid& board : player.boards(reply)) {
            // While the round is on, a cell that stays hidden is no sign of a mine.
            auto mines = mines_on(board, shown, *cell);
            if (mines && (board.is_open(*cell) || player.round_is_over(run))) {
                return mines;
            }
        }
        avoided.push_back(*cell);
        break;
    }
    return std::nullopt;
}

// A board of 1s and 0s before the first move. If that move is on a mine, the mine will move.
std::optional<Grid> mines_shown_early(Player& player, const Deal& deal) {
    for (const Grid& board : player.boards(player.run(deal.number, deal.before).reply())) {
        const int ones = board.count('1');
        if (ones > 0 && ones + board.count('0') == board.size().cells() &&
            !board.is_mine(deal.opening.value_or(Cell{}))) {
            return board.drawn_over(Grid(player.manner.size, '0'));
        }
    }
    return std::nullopt;
}

std::optional<Grid> read_mines(Player& player, const Deal& deal) {
    Cells avoided;
    for (int restarts = 0; restarts <= most_restarts && !player.moves_mines; ++restarts) {
        Run run = player.run(deal.number, up_to_opening(player, deal));
        if (const auto mines = lose_avoiding(player, run, avoided)) {
            return mines->drawn_over(Grid(player.manner.size, '0'));
        }
    }
    return mines_shown_early(player, deal);
}

// Whether a step on this mine leads to other mines than the deal's.
bool moves_away(Player& player, const Deal& deal, Cell mine) {
    Run run = player.run(deal.number, up_to_opening(player, deal) + Lines{player.words_for(mine)});
    const auto later = player.round_is_over(run) ? std::nullopt : lose(player, run);
    return later && !later->is_mine(mine);
}

// At a `sudden_end` the program crashes, or the round is over though the cell seems to show a
// count.
enum class Landing { safe, mine, sudden_end, refused, unread };

// A mine is a cell whose move ends the round, and shows no count.
Landing land_on(Player& player, Run& run, Cell cell) {
    const Reply& reply = run.type(player.words_for(cell));
    const auto view = player.view_with(reply, cell);
    // Mines that are cut short look like a board with counts.
    const bool shows_count = view && is_count((*view)[cell]) && !player.manner.reader->may_be_cut;
    if (player.round_is_over(run)) {
        return shows_count ? Landing::sudden_end : Landing::mine;
    }
    if (!shows_count && reply.end == Reply::crashed) {
        return Landing::sudden_end;
    }
    const bool unseen = !player.manner.reader->size().has(cell) || reply.end != Reply::waits;
    if (view || unseen) {
        return Landing::safe;
    }
    return player.has_unread_board(reply) ? Landing::unread : Landing::refused;
}

Landing land_first_on(Player& player, const Deal& deal, Cell cell) {
    Run run = player.run(deal.number, up_to_opening(player, deal));
    return land_on(player, run, cell);
}

bool explains(const Grid& mines, const Grid& counts) {
    return !counts.size().first_cell([&](Cell cell) {
        return is_count(counts[cell]) && counts[cell] != '0' + count_around(mines, cell);
    });
}

// Steps on these cells, as many in one run as it survives, and marks the mines among them.
// Returns all the counts that were shown meanwhile.
Grid step_on_cells(Player& player, Deal& deal, const Cells& cells) {
    Grid counts(deal.mines.size());
    std::optional<Run> run;
    Grid shown;
    Cells in_areas;
    bool all_read = true;
    Grid refused(deal.mines.size(), '0');
    Grid sudden_ends = refused;
    for (const Cell cell : cells) {
        if (!run) {
            run.emplace(player.launcher, deal.number, up_to_opening(player, deal));
            shown = player.view_with(run->reply(), deal.opening.value_or(Cell{})).value_or(Grid());
        }
        if (shown.is_open(cell) || cell == deal.opening) {
            in_areas.push_back(cell);
            continue;
        }
        Landing landing = land_on(player, *run, cell);
        if (landing != Landing::sudden_end) {
            shown = player.view_with(run->reply(), cell).value_or(shown);
        }
        for (const Cell open :
             shown.size().cells_where([&](Cell at) { return shown.is_open(at); })) {
            counts[open] = shown[open];
        }
        if (landing != Landing::safe || run->reply().end != Reply::waits) {
            run.reset();
        }
        if (landing != Landing::safe) { // it may have been a win, or an area may have hidden it
            landing = land_first_on(player, deal, cell);
        }
        deal.mines[cell] = landing == Landing::mine ? '1' : '0';
        refused[cell] = landing == Landing::refused ? '1' : '0';
        sudden_ends[cell] = landing == Landing::sudden_end ? '1' : '0';
        all_read = all_read && landing != Landing::unread;
    }
    if (!all_read && deal.mines.count('1') == 0) {
        return Grid(counts.size()); // what could not be read may have been losses
    }
    // Where no cell is plainly a mine, the mines may be those that do not open, or that end all.
    if (deal.mines.count('1') == 0 && refused.count('1') == player.rules.mines) {
        deal.mines = refused;
    } else if (deal.mines.count('1') == 0 && counts.count('1') > 0 &&
               explains(sudden_ends, counts)) {
        deal.mines = sudden_ends;
    } else {
        deal.complete = deal.complete && all_read && refused.count('1') == 0;
    }
    // A count that is wrong may have let an area open a mine.
    for (const Cell cell : explains(deal.mines, counts) ? Cells{} : in_areas) {
        if (cell != deal.opening && land_first_on(player, deal, cell) == Landing::mine) {
            deal.mines[cell] = '1';
        }
    }
    return counts;
}

bool counts_agree(Player& player, const Deal& deal) {
    Run run = player.run(deal.number, up_to_opening(player, deal));
    int wrong = 0;
    for (const Cell cell : first_moves(player.manner.reader->size())) {
        if (!deal.mines.is_mine(cell)) {
            const auto view = player.view_with(run.type(player.words_for(cell)), cell);
            wrong += view && !stands_for((*view)[cell], count_around(deal.mines, cell)) ? 1 : 0;
        }
    }
    return wrong < 2;
}

// The move that ends a round may show a 0 in the program's own symbol, or print no board at all.
// To read that move, the player must know what a move on a 0 does.
void try_a_zero(Player& player, const Deal& deal) {
    const Steps zeros = zeros_of(deal);
    if (zeros.empty()) {
        return;
    }
    const Cell cell = zeros[0].cell;
    Run run = player.run(deal.number, up_to_opening(player, deal) + Lines{player.words_for(cell)});
    const auto view = player.view_with(run.reply(), cell);
    if (view && stands_for((*view)[cell], 0) && !player.round_is_over(run)) {
        player.manner.reader->zero_symbol = (*view)[cell];
        player.lacks_areas = view->open_cells() <= 2; // the opening, and this cell
    }
}

// The best opening shows one number, so that all else is still to be played.
std::optional<Cell> find_opening(Player& player, const Deal& deal, const Cells& cells) {
    std::optional<Cell> usable;
    for (const Cell cell : cells) {
        Run run = player.run(deal.number, deal.before);
        const Grid start = player.first_view(run.reply());
        const auto board = player.view_with(run.type(player.words_for(cell)), cell);
        if (!board || start.is_open(cell) || run.reply().end != Reply::waits ||
            player.round_is_over(run)) {
            continue;
        }
        if (board->open_cells() == start.open_cells() + 1 && (*board)[cell] != '0') {
            return cell;
        }
        usable = usable.value_or(cell);
    }
    return usable;
}

Landing land_on_a_mine(Player& player, const Deal& deal) {
    return land_first_on(player, deal, mines_of(deal)[0].cell);
}

// A first move that is made safe may leave the next one safe too. Then the mines move while they
// are being learnt, and another first move is better.
std::optional<Deal> with_steady_mines(Player& player, Deal deal, Cells openings) {
    constexpr int most_tries = 2;
    const Cell made_safe = *deal.opening;
    for (int tries = 0; tries < most_tries; ++tries) {
        std::erase(openings, deal.opening);
        deal.opening = find_opening(player, deal, openings);
        const auto shown = deal.opening ? read_mines(player, deal) : std::nullopt;
        if (shown && shown->is_mine(made_safe) && !shown->is_mine(*deal.opening)) {
            deal.mines = *shown;
            if (land_on_a_mine(player, deal) == Landing::mine) {
                return deal;
            }
        }
    }
    return std::nullopt;
}

} // namespace

Lines up_to_opening(const Player& player, const Deal& deal) {
    return deal.opening ? deal.before + Lines{player.words_for(*deal.opening)} : deal.before;
}

std::optional<Grid> lose(Player& player, Run& run) {
    Cells avoided;
    return lose_avoiding(player, run, avoided);
}

std::optional<Deal> learn_deal(Player& player, int number, const Lines& before) {
    const Size size = player.manner.size;
    const Size drawn = player.manner.reader->size();
    Deal deal{number, before};
    Cells openings = first_moves(drawn);
    std::optional<Grid> shown;
    // A first move that is made safe may still be shown as a mine. Then another is taken.
    do {
        std::erase(openings, deal.opening);
        deal.opening = find_opening(player, deal, openings);
        shown = player.shows_mines ? read_mines(player, deal) : std::nullopt;
    } while (shown && deal.opening && shown->is_mine(*deal.opening));
    deal.mines = shown.value_or(Grid(size, '0'));
    if (shown && deal.opening && land_on_a_mine(player, deal) == Landing::safe) {
        const auto steady = with_steady_mines(player, deal, openings);
        if (!steady && player.mines_explode) {
            return std::nullopt; // in this deal alone they move, so no map of them is sure
        }
        deal = steady.value_or(deal);
    }
    const Grid counts = step_on_cells(
        player, deal, size.cells_where([&](Cell cell) { return !shown || !drawn.has(cell); }));
    // Wrong counts can fit some layout too, but hardly one with the course's number of mines.
    if (const auto mines = deal.mines.count('1') == 0 ? mines_from_counts(counts) : std::nullopt;
        mines && mines->count('1') == player.rules.mines) {
        deal.mines = *mines;
        deal.complete = true;
    }
    return deal.mines.count('1') > 0 ? std::optional(deal) : std::nullopt;
}

bool is_repeatable(Player& player, int number) {
    Run one = player.run(number, player.to_round());
    const auto mines = lose(player, one);
    auto remembered = std::exchange(player.launcher.replies, {});
    Run other = player.run(number, player.to_round());
    const bool is_same = lose(player, other) == mines && one.typed() == other.typed();
    player.launcher.replies = std::move(remembered);
    return is_same;
}

bool confirm(Player& player, Deal& deal) {
    Steps mines = mines_of(deal);
    mines.resize(std::min(mines.size(), mines_tried));
    const auto explodes = [&](const Step& mine) {
        return land_first_on(player, deal, mine.cell) == Landing::mine;
    };
    const auto moves = [&](const Step& mine) { return moves_away(player, deal, mine.cell); };
    if (!read_mines(player, deal)) {
        player.shows_mines = false;
    } else if (const bool explode = std::all_of(mines.begin(), mines.end(), explodes);
               !explode ||
               (deal.mines.count('1') != player.rules.mines && !counts_agree(player, deal))) {
        if (!player.moves_mines && std::any_of(mines.begin(), mines.end(), moves)) {
            player.moves_mines = true;
            return false;
        }
        player.shows_mines = false;
        const auto stepped_on = learn_deal(player, deal.number, deal.before);
        // If no cell at all explodes, what is shown is all there is to go by.
        player.shows_mines =
            !stepped_on || !stepped_on->complete || stepped_on->mines == deal.mines;
        player.shows_other_mines = !player.shows_mines;
        deal = player.shows_mines ? deal : *stepped_on;
        if (player.shows_mines && !explode && !counts_agree(player, deal)) {
            return false;
        }
    }
    player.mines_explode = land_on_a_mine(player, deal) == Landing::mine;
    try_a_zero(player, deal);
    const Cell mine = mines_of(deal)[0].cell;
    const Run at_once = player.begin_on(deal, mine);
    const std::vector<Grid> boards = player.boards(at_once.reply());
    deal.any_opening = std::any_of(boards.begin(), boards.end(), [&](const Grid& board) {
        return symbol_of_mines(board, deal.mines, mine).has_value();
    });
    return true;
}

} // namespace sweep::player
