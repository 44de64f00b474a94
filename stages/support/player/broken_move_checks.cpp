// One slip can break every move, so that no deal can be learnt. Much else can still be seen.
#include "player/checks.hpp"
#include "player/search.hpp"

#include <algorithm>
#include <set>

namespace sweep::player {
namespace {

constexpr int rounds_swept = 4;

// What a move leads to. Any other screen may be a question, or an end that is not understood.
enum class Answer { asks_again, ends_round, fails, unknown };

Answer make_move(Player& player, Run& run, Cell cell) {
    const std::string prompt = player.last_line(run.reply());
    const Reply& reply = run.type(player.words_for(cell));
    if (reply.end == Reply::exited || player.is_at_menu(reply)) {
        return Answer::ends_round;
    }
    if (reply.end != Reply::waits) {
        return Answer::fails;
    }
    const std::string line = player.last_line(reply);
    const bool asks_alike =
        !reply.is_blank() &&
        (line.empty() || prompt.empty() ? line == prompt
                                        : line.ends_with(prompt) || prompt.ends_with(line));
    return asks_alike && !player.has_unread_board(reply) && !player.round_is_over(run)
               ? Answer::asks_again
               : Answer::unknown;
}

// Whether a move on each edge gets another reply than the move just beyond it.
bool tells_edges(Player& player) {
    const Size size = player.manner.size;
    const std::pair<Cell, Cell> edges[] = {{{1, 3}, {0, 3}},
                                           {{3, 1}, {3, 0}},
                                           {{size.rows, 3}, {size.rows + 1, 3}},
                                           {{3, size.cols}, {3, size.cols + 1}}};
    return std::all_of(std::begin(edges), std::end(edges), [&](const auto& edge) {
        Run on = player.run(1, player.to_round());
        Run off = player.run(1, player.to_round());
        return make_move(player, off, edge.second) == Answer::asks_again &&
               make_move(player, on, edge.first) != Answer::unknown &&
               wording(on.reply().text) != wording(off.reply().text);
    });
}

Finding cell_stays_hidden(const Player& player, const Run& run, Cell cell) {
    Finding finding(Part::counts, {"own.taken-not-opened", place_of(cell)}, run);
    for (const Grid& board : player.boards(run.reply())) {
        if (board.count(hidden) > 0) {
            finding.actual = board;
            finding.marked = cell;
        }
    }
    return finding;
}

// What most first moves do in place of opening their cell. Nothing, if one is not understood.
Findings fault_of_first_moves(Player& player) {
    const Cells cells = first_moves(player.manner.size);
    Findings faults;
    Findings endings;
    int deal = 0;
    for (const Cell cell : cells) {
        Run run = player.run(++deal, player.to_round());
        const Answer answer = make_move(player, run, cell);
        if (answer == Answer::unknown) {
            return {};
        }
        if (answer == Answer::ends_round) {
            endings.push_back(
                {Part::loss, {"own.always-ends", {{"count", std::ssize(cells)}}}, run});
        } else if (answer == Answer::fails) {
            faults.push_back(*trouble_in(run, Part::counts));
        } else if (!player.view_with(run.reply(), cell)) {
            faults.push_back(cell_stays_hidden(player, run, cell));
        }
    }
    if (endings.size() == cells.size()) {
        return {endings[0]};
    }
    return 2 * faults.size() > cells.size() - endings.size() ? Findings{faults[0]} : Findings{};
}

// A round in which the player moves on one hidden cell after another, for as long as it is asked.
struct Sweep {
    Sweep(Player& player, int deal) : run(player.run(deal, player.to_round())) {
        Grid shown(player.manner.size);
        for (const Cell cell : player.manner.size.every_cell()) {
            if (!shown.is_open(cell) &&
                (last = make_move(player, run, cell)) != Answer::asks_again) {
                return;
            }
            ++cells_survived;
            if (player.manner.opens_cells) {
                shown = player.view_with(run.reply(), cell).value_or(shown);
            }
        }
    }

    Run run;
    Answer last = Answer::asks_again;
    int cells_survived = 0;
};

Findings fault_of_later_moves(Player& player) {
    Findings no_mines;
    for (int deal = rounds_swept; deal >= 1; --deal) {
        const Sweep sweep(player, deal);
        if (sweep.last == Answer::fails) {
            return {*trouble_in(sweep.run, Part::counts)};
        }
        if (4 * sweep.cells_survived < 3 * player.manner.size.cells()) {
            return {};
        }
        no_mines = {{Part::loss, {"own.no-mines", {{"count", sweep.cells_survived}}}, sweep.run}};
    }
    return no_mines;
}

} // namespace

void find_taken_moves(Player& player) {
    Manner& manner = player.manner;
    const Reply start = player.run(1, player.to_round()).reply();
    if (!manner.reader || !manner.has_first_board || !player.starts_round(start)) {
        return;
    }
    player.learn_move_prompt(start);
    for (const int first : {1, 0}) {
        manner.notation = Notation{.before = "", .first = first};
        if (tells_edges(player) && !fault_of_first_moves(player).empty()) {
            manner.opens_cells = false;
            return;
        }
    }
    manner.notation.reset();
}

void check_without_deal(Examination& exam) {
    Player& player = exam.player;
    if (!player.manner.opens_cells) {
        exam.check([&] { return fault_of_first_moves(player); });
    }
    exam.check([&] { return fault_of_later_moves(player); });
    exam.result.reach = Reach::moves;
    std::set<Part>& unseen = exam.result.unseen;
    unseen = {Part::new_mines, Part::next_round,  Part::counts, Part::loss,
              Part::win,       Part::mines_shown, Part::repeat};

    // A win cannot come so early. If that place differs from deal to deal, mines end the rounds.
    std::set<int> early_ends;
    for (int deal = 1; deal <= rounds_swept; ++deal) {
        const Sweep sweep(player, deal);
        if (sweep.last != Answer::ends_round) {
            continue;
        }
        if (unseen.erase(Part::next_round) > 0) {
            check_next_round(exam, sweep.run);
        }
        if (2 * sweep.cells_survived < player.manner.size.cells()) {
            early_ends.insert(sweep.cells_survived);
        }
    }
    if (early_ends.size() > 1) {
        unseen.erase(Part::new_mines);
        unseen.erase(Part::loss);
    }
    if (player.rules.asks_for(Criterion::input)) {
        check_bad_moves(exam, {.number = 1,
                               .before = player.to_round(),
                               .mines = Grid(player.manner.size, '0'),
                               .complete = false});
    }
}

} // namespace sweep::player
