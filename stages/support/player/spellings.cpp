#include "player/spellings.hpp"

#include "player/search.hpp"

#include <algorithm>
#include <set>

namespace sweep::player {
namespace {

constexpr double most_misses = 0.6;

std::vector<Notation> orders_and_bases(Notation notation) {
    std::vector<Notation> all;
    for (const int first : {1, 0}) {
        for (const bool column_first : {false, true}) {
            notation.first = first;
            notation.column_first = column_first;
            all.push_back(notation);
        }
    }
    return all;
}

// Where nearly every cell is a mine, no first move is safe by luck. The mines shown tell one.
std::optional<Notation> try_safe_cell(Player& player, int deal, const Reply& loss,
                                      const Grid& board, const Notation& spelling) {
    const auto safe = board.size().first_cell(
        [&](Cell cell) { return board[cell] == '0' && cell.row != cell.col; });
    if (!safe || board.count('2') > 0 || 2 * board.count('1') < board.size().cells()) {
        return std::nullopt;
    }
    for (const Notation& notation : orders_and_bases(spelling)) {
        const Run run = player.run(deal, player.to_round() + Lines{notation.words_for(*safe)});
        const Reply& reply = run.reply();
        // The only safe cell wins at once, and that need not print the board. This is too little
        // to prove any other way of typing than the course's.
        const bool wins = run.typed() == player.to_round() + Lines{Notation{}.words_for(*safe)} &&
                          (reply.end == Reply::exited || player.is_at_menu(reply)) &&
                          wording(reply.text) != wording(loss.text);
        if (wins || player.view_with(reply, *safe)) {
            return notation;
        }
    }
    return std::nullopt;
}

// A flag changes a cell too, but always to the same symbol, and that is no digit.
bool are_counts(const std::set<char>& symbols) {
    return symbols.size() > 1 || std::any_of(symbols.begin(), symbols.end(), is_count);
}

// The hidden cell with the fewest open neighbours, which is the least likely to be a mine.
std::optional<Cell> farthest_from_open_cells(const Grid& board) {
    const Cells cells = board.size().cells_where([&](Cell cell) { return !board.is_open(cell); });
    const auto nearness = [&](Cell cell) {
        return std::count_if(directions().begin(), directions().end(), [&](const Direction& step) {
            return !board.size().has(cell + step) || board.is_open(cell + step);
        });
    };
    const auto best = std::min_element(cells.begin(), cells.end(), [&](Cell one, Cell other) {
        return nearness(one) < nearness(other);
    });
    return best == cells.end() ? std::nullopt : std::optional(*best);
}

// An area may cover the cell that was named by luck, or because a first move always opens its
// neighbours. So a second move is made outside it. Returns the share of those that stay hidden.
double share_of_misses(Player& player, const Notation& notation) {
    int deal = 0;
    int moves = 0;
    int misses = 0;
    for (const Cell first : first_moves(player.manner.size)) {
        Run run = player.run(++deal, player.to_round());
        const std::string prompt = player.last_line(run.reply());
        const auto goes_on_after = [&](Cell cell) {
            const Reply& reply = run.type(notation.words_for(cell));
            return reply.end == Reply::waits && player.last_line(reply) == prompt;
        };
        const auto area =
            goes_on_after(first) ? player.view_with(run.reply(), first) : std::nullopt;
        const auto second = area ? farthest_from_open_cells(*area) : std::nullopt;
        if (second && goes_on_after(*second)) {
            ++moves;
            misses += player.view_with(run.reply(), *second) ? 0 : 1;
        }
    }
    return moves < moves_that_tell ? 0 : static_cast<double>(misses) / moves;
}

} // namespace

std::vector<Notation> plain_spellings(const BoardReader& reader, const Lines& separators) {
    std::vector<Notation> all;
    Notation lettered{
        .before = "", .row_letter = reader.row_letter(), .col_letter = reader.column_letter()};
    for (const std::string& between : lettered.has_letters() ? separators + Lines{""} : Lines{}) {
        for (const bool column_first : {lettered.row_letter == 0, lettered.row_letter != 0}) {
            lettered.between = between;
            lettered.column_first = column_first;
            all.push_back(lettered);
        }
    }
    for (const std::string& between : separators) {
        all.push_back({"", between});
    }
    return all;
}

std::vector<Notation> command_spellings(const BoardReader& reader) {
    std::vector<Notation> all;
    for (const auto& [before, after] :
         {std::pair{"{} ", ""}, {"", " {}"}, {"{}", ""}, {"", "\n{}"}}) {
        for (Notation spelling : plain_spellings(reader, {" "})) {
            spelling.before = before;
            spelling.after = after;
            all.push_back(spelling);
        }
    }
    all.insert(all.end(), {{"{}(", ",", ")"}, {"{} ", ","}, {"{},", ","}, {"", ",", ",{}"}});
    return all;
}

Notation with_command(Notation spelling, const std::string& command) {
    spelling.before = replaced(spelling.before, "{}", command);
    spelling.after = replaced(spelling.after, "{}", command);
    return spelling;
}

std::optional<Notation> try_spelling(Player& player, const Notation& spelling) {
    const std::vector<Notation> notations = orders_and_bases(spelling);
    std::vector<int> votes(notations.size());
    std::vector<std::set<char>> symbols(notations.size()); // in the cells that each one names
    std::size_t best = 0;
    int boards_seen = 0;
    int deal = 0;
    int in_vain = 0;
    bool may_be_luck = true; // until a move opens a single cell
    for (const Cell typed : first_moves(player.manner.size)) {
        Run run = player.run(++deal, player.to_round());
        const std::vector<Grid> before = player.boards(run.reply());
        const Grid start = player.first_view(run.reply());
        const std::string words = spelling.words_for(typed);
        const Reply& reply = run.type(words);
        const bool goes_on = reply.end == Reply::waits && !player.is_at_menu(reply);
        bool changed = !goes_on && reply.end != Reply::spins;
        std::vector<Grid> boards = player.boards(reply);
        if (!goes_on) { // the mines may have been shown at the start only
            boards.insert(boards.end(), before.begin(), before.end());
        }
        for (const Grid& board : boards) {
            if (auto notation = try_safe_cell(player, deal, reply, board, spelling)) {
                return notation;
            }
            changed = changed || 2 * board.count('1') > board.size().cells();
            if (board.count(hidden) == 0 || std::count(before.begin(), before.end(), board) > 0 ||
                (!goes_on && board.open_cells() > 1)) {
                continue;
            }
            changed = true;
            ++boards_seen;
            for (std::size_t index = 0; index < notations.size(); ++index) {
                const auto cell = board.size().first_cell([&](Cell meant) {
                    return board.is_open(meant) && !start.is_open(meant) &&
                           notations[index].words_for(meant) == words;
                });
                if (cell) {
                    ++votes[index];
                    may_be_luck = may_be_luck && board.open_cells() > start.open_cells() + 1;
                    symbols[index].insert(board[*cell]);
                }
            }
        }
        best = std::max_element(votes.begin(), votes.end()) - votes.begin();
        const bool is_clear = std::count(votes.begin(), votes.end(), boards_seen) == 1;
        if ((is_clear && boards_seen >= moves_that_tell && are_counts(symbols[best])) ||
            (!changed && votes[best] == 0 && ++in_vain == moves_that_tell)) {
            break;
        }
    }
    if (3 * votes[best] < 2 * boards_seen || !are_counts(symbols[best])) {
        return std::nullopt;
    }
    std::optional<Notation> found;
    double fewest_misses = most_misses;
    for (std::size_t index = 0; index < notations.size(); ++index) {
        const double misses = votes[index] < votes[best] ? 1
                              : may_be_luck              ? share_of_misses(player, notations[index])
                                                         : 0;
        if (misses < fewest_misses) {
            fewest_misses = misses;
            found = notations[index];
        }
    }
    return found;
}

} // namespace sweep::player
