// How a move is typed, and what a program asks before or after it.
#include "player/answers.hpp"
#include "player/deals.hpp"
#include "player/search.hpp"

#include <algorithm>
#include <set>

namespace sweep::player {
namespace {

constexpr std::size_t most_first_moves = 10;
constexpr int moves_that_tell = 3; // whether a way of typing them works
constexpr double most_misses = 0.6;

const Lines usual_commands{"1", "0", "2", "o", "r", "d", "c"};

// Ways to write a row and a column. A board that names its lines by letters is asked by them first.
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

// Ways to write a command as well, with {} in its place.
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
    all.insert(all.end(), {{"{}(", ",", ")"}, {"{} ", ","}});
    return all;
}

Notation with_command(Notation spelling, const std::string& command) {
    spelling.before = replaced(spelling.before, "{}", command);
    spelling.after = replaced(spelling.after, "{}", command);
    return spelling;
}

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

// If moves that are spelt so open cells, returns their order and base.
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
        const std::vector<Grid> after = player.boards(reply);
        for (const Grid& board : after.empty() && !goes_on ? before : after) {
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

// Takes the screen at which this run waits for a question. Keeps the answer, if the game then
// `works`. No other screen may be taken for that question.
bool keep_answer(Player& player, const Run& asking, const std::string& answer,
                 const std::function<bool()>& works) {
    const Reply next = player.after(asking, answer).reply();
    Lines others = player.manner.screens + Lines{next.text};
    if (asking.lines() != player.to_round()) {
        others.push_back(player.run(1, player.to_round()).reply().text);
    }
    const std::string prompt = prompt_of(asking.reply().text, others);
    if (prompt.empty() || next.end != Reply::waits) {
        return false;
    }
    std::vector<Question>& questions = player.launcher.questions;
    questions.push_back({prompt, answer});
    if (works()) {
        return true;
    }
    questions.pop_back();
    return false;
}

bool learn_question(Player& player, const Lines& lines, const std::function<bool()>& works) {
    const Run asking = player.run(1, lines);
    const auto is_kept = [&](const std::string& answer) {
        return keep_answer(player, asking, answer, works);
    };
    return find_answer(player, asking, is_kept).has_value();
}

bool takes(Player& player, const Notation& spelling) {
    player.manner.notation = try_spelling(player, spelling);
    return player.manner.notation.has_value();
}

bool takes_plain_moves(Player& player) {
    // A program that asks for the second number by itself may also refuse the first by itself.
    Run run = player.run(1, player.to_round());
    const std::string prompt = player.last_line(run.reply());
    const std::string next = player.last_line(run.type("2"));
    const bool asks_twice = !next.empty() && !next.ends_with(prompt);
    const std::vector<Notation> spellings = plain_spellings(
        *player.manner.reader, asks_twice ? Lines{"\n", " ", ","} : Lines{" ", ","});
    return std::any_of(spellings.begin(), spellings.end(),
                       [&](const Notation& spelling) { return takes(player, spelling); });
}

// Tries each way to write a command, with those that are given for it.
template <typename Commands>
bool takes_commands(Player& player, Commands commands_for) {
    const Cell cell = first_moves(player.manner.size)[0];
    for (const Notation& spelling : command_spellings(*player.manner.reader)) {
        // If the cell alone gets a reply, the next line would answer that, and may start a round.
        const Lines lines = split(spelling.words_for(cell), '\n');
        if (lines.size() > 1 &&
            !player.run(1, player.to_round() + Lines{lines[0]}).reply().is_blank()) {
            continue;
        }
        for (const std::string& command : commands_for(spelling)) {
            if (takes(player, with_command(spelling, command))) {
                return true;
            }
        }
    }
    return false;
}

void leave_out(Player& player, BoardReader::Border border) {
    player.manner.reader->border = border;
    player.manner.size = player.manner.reader->size();
}

// Such a program has taken the move, and any further search would use up its time.
bool hangs_at_plain_moves(Player& player) {
    Cells cells = first_moves(player.manner.size);
    cells.resize(std::min<std::size_t>(cells.size(), moves_that_tell));
    const auto hangs = [&](Cell cell) {
        const Run run = player.run(1, player.to_round() + Lines{Notation{}.words_for(cell)});
        return run.reply().end == Reply::spins && run.reply().is_blank();
    };
    return player.launcher.has_spun && std::count_if(cells.begin(), cells.end(), hangs) > 1;
}

bool find_first_move(Player& player) {
    // With row 0 or column 0 drawn, a move opens a cell one further on than it names.
    for (const BoardReader::Border border : {BoardReader::Border{}, {.top = 1}, {.left = 1}}) {
        leave_out(player, border);
        if (takes_plain_moves(player)) {
            return true;
        }
    }
    leave_out(player, {});
    if (hangs_at_plain_moves(player)) {
        return false;
    }
    const Lines start = player.to_round();
    const Cell cell = first_moves(player.manner.size)[0];
    const std::string move = plain_spellings(*player.manner.reader, {" "})[0].words_for(cell);
    const Lines with_board = player.manner.screens + Lines{player.run(1, start).reply().text};
    const auto plain = [&] { return takes_plain_moves(player); };
    const auto usual = [](const Notation& spelling) {
        return spelling.between == " " && spelling.before != "{}" ? usual_commands : Lines{};
    };
    const auto named = [&](const Notation& spelling) {
        return named_keys(player, with_board, start, spelling.words_for(cell));
    };
    const auto takes_joined_digits = [&] {
        const Size size = player.manner.size;
        return std::max(size.rows, size.cols) <= 10 && takes(player, {"", ""});
    };
    // A program may ask for a cell before it lays the mines, to keep them away from there.
    const auto asks_for_start_cell = [&] {
        return keep_answer(player, player.run(1, start), move, plain);
    };
    const auto asks_two_questions = [&] {
        return learn_question(player, start, [&] {
            const std::string& first = player.launcher.questions.back().prompt;
            const std::string second = player.last_line(player.run(1, start).reply());
            return !first.ends_with(second) && !second.ends_with(first) &&
                   learn_question(player, start, plain);
        });
    };
    return learn_question(player, start, plain) ||
           learn_question(player, start + Lines{move}, plain) || takes(player, {"", "\n"}) ||
           takes(player, {"(", ",", ")"}) || takes_commands(player, usual) ||
           takes_commands(player, named) || takes_joined_digits() || asks_for_start_cell() ||
           asks_two_questions();
}

// Whether some further move opens its cell, after these lines have left that board.
// On a board that has lost its open cells, it is a move of another round.
bool takes_next_move(Player& player, const Lines& lines, const Grid& board) {
    int tries = 0;
    for (const Cell cell : first_moves(board.size())) {
        if (!board.is_open(cell) && ++tries <= 2 * moves_that_tell) {
            const Run run = player.run(1, lines + Lines{player.words_for(cell)});
            const auto view = player.view_with(run.reply(), cell);
            if (view && is_count((*view)[cell]) && // and no flag
                keeps_open_cells(board, player.completed(*view, board))) {
                return true;
            }
        }
    }
    return false;
}

void find_question_after_move(Player& player) {
    for (const Cell cell : first_moves(player.manner.size)) {
        const Lines lines = player.to_round() + Lines{player.words_for(cell)};
        const Run run = player.run(1, lines);
        const auto board = player.view_with(run.reply(), cell);
        if (board && 2 * board->open_cells() < board->size().cells() && is_count((*board)[cell])) {
            const auto works = [&] { return takes_next_move(player, lines, *board); };
            if (!works()) {
                learn_question(player, lines, [&] {
                    // After a new hidden board, an area may cover the same cells by chance.
                    const std::vector<Grid> boards = player.boards(player.run(1, lines).reply());
                    return !boards.empty() && boards.back().open_cells() > 0 && works();
                });
            }
            return;
        }
    }
}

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
    if (player.manner.notation->first == 0 && border_at(&Cell::row, 1) == 1 &&
        border_at(&Cell::col, 1) == 1) {
        border.top = border.left = player.manner.notation->first = 1;
    }
    leave_out(player, border);
}

// A loop that stops one short draws a smaller board than is played. Then a move on the course's
// last row or column gets another reply than a move beyond it.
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
        has_all(drawn.cols, asked.cols, {2, asked.cols}, {2, asked.cols + 1})) {
        player.manner.size = asked;
    }
}

// A drawing function that is given the move for the size stops at that row or column.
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

Cells first_moves(Size size) {
    const int side = std::min(size.rows, size.cols);
    const int least = side > 4 ? 2 : 1; // a 0 or a 1 is what a menu would obey
    Cells cells = size.cells_where([&](Cell cell) {
        return cell.row != cell.col && std::min(cell.row, cell.col) >= least &&
               std::max(cell.row, cell.col) < side;
    });
    const auto scatter = [](Cell cell) { return (cell.row * 37 + cell.col * 61 + 56) % 97; };
    std::stable_sort(cells.begin(), cells.end(),
                     [&](Cell one, Cell other) { return scatter(one) < scatter(other); });
    cells.resize(std::min(cells.size(), most_first_moves));
    return cells;
}

bool find_moves(Player& player) {
    player.manner.size = player.manner.reader->size();
    player.manner.reader->may_be_cut = draws_up_to_move(player);
    if (player.is_at_menu(player.run(1, player.to_round()).reply()) || !find_first_move(player)) {
        player.manner.notation.reset();
        return false;
    }
    const Run start = player.run(1, player.to_round());
    player.learn_move_prompt(start.reply());
    find_question_after_move(player);
    find_drawn_border(player);
    if (player.manner.size != player.rules.size) {
        find_undrawn_cells(player);
    }
    player.manner.hides_areas = player.manner.reader->may_be_cut && opens_areas(player);
    return true;
}

} // namespace sweep::player
