// How a move is typed, and what a program asks before or after it.
#include "player/answers.hpp"
#include "player/board_edges.hpp"
#include "player/search.hpp"
#include "player/spellings.hpp"

#include <algorithm>

namespace sweep::player {
namespace {

constexpr std::size_t most_first_moves = 10;

const Lines usual_commands{"1", "0", "2", "o", "r", "d", "c", "open"};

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

// The likeliest first. A program that asks for the second number by itself may also refuse the
// first by itself.
std::vector<Notation> likely_spellings(Player& player) {
    Run run = player.run(1, player.to_round());
    const std::string prompt = player.last_line(run.reply());
    const std::string next = player.last_line(run.type("2"));
    const bool asks_twice = !next.empty() && !next.ends_with(prompt);
    return plain_spellings(*player.manner.reader,
                           asks_twice ? Lines{"\n", " ", ","} : Lines{" ", ","});
}

bool takes_plain_moves(Player& player) {
    const std::vector<Notation> spellings = likely_spellings(player);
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
    const std::string move = likely_spellings(player)[0].words_for(cell);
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
    find_played_cells(player);
    return true;
}

} // namespace sweep::player
