// Moves that open an area.
#include "player/causes.hpp"
#include "player/checks.hpp"
#include "player/deals.hpp"
#include "player/plans.hpp"

#include <algorithm>

namespace sweep::player {
namespace {

// Another way round mostly hides a missing direction, so each gets a move that it would spoil.
std::optional<Game> game_that_needs(Examination& exam, std::size_t direction) {
    for (std::size_t index = 0; index < exam.deals.size() || exam.learn_one_more(); ++index) {
        const Deal& deal = exam.deals[index];
        const Grid none(deal.mines.size());
        const Grid start = deal.opening ? opened(deal.mines, none, *deal.opening) : none;
        for (const Step& zero : zeros_of(deal)) {
            if (!start.is_open(zero.cell) &&
                opened(deal.mines, start, zero.cell) !=
                    opened(deal.mines, start, zero.cell, without_direction(direction))) {
                return game_of(deal, {{zero}, zeros_of(deal)});
            }
        }
    }
    return std::nullopt;
}

// Where counts are wrong, no area is held against the rules. That none ever opens is still plain.
// So is a crash, which is a finding already if a move on a number showed it first.
void report_missing_area(Examination& exam) {
    std::optional<Finding> crash;
    for (const Deal& deal : exam.deals) {
        for (const Step& zero : zeros_of(deal)) {
            const Run run =
                exam.player.run(deal.number, up_to_opening(exam.player, deal) +
                                                 Lines{exam.player.words_for(zero.cell)});
            const auto view = exam.player.view_with(run.reply(), zero.cell);
            if (zero.cell != deal.opening && view) {
                // If it does not take the cell for a 0, its areas may be written all the same.
                Finding finding(Part::spreading, {"own.wrong-area", place_of(zero.cell)}, run,
                                (*view)[zero.cell] == '0' ? "expansion-missing" : "");
                finding.mines = deal.mines;
                exam.result.findings.push_back(finding);
                exam.result.reach = Reach::areas;
                return;
            }
            if (!crash && run.reply().end == Reply::crashed) {
                crash = Finding(Part::spreading, {"own.zero-crashes", place_of(zero.cell)}, run);
                crash->mines = deal.mines;
            }
        }
    }
    if (crash && exam.has_found("own.crash")) {
        exam.result.findings.push_back(*crash);
        exam.result.reach = Reach::areas;
    }
}

// A program may open an area only at the first move, which is a number in every other game.
void try_zeros_first(Examination& exam) {
    Player& player = exam.player;
    for (const Deal& deal : exam.deals) {
        const Steps zeros = zeros_of(deal);
        if (zeros.empty() || player.has_spread()) {
            continue;
        }
        const Cell cell = zeros[0].cell;
        const Grid start = player.first_view(player.run(deal.number, deal.before).reply());
        const Run run = player.begin_on(deal, cell);
        const auto view = player.view_with(run.reply(), cell);
        if (view && view->size() == start.size() && !player.round_is_over(run)) {
            if (const SeenMove move{deal.mines, start, cell, *view}; move.spreads()) {
                player.seen.push_back(move);
            }
        }
    }
}

// By the true counts, or by those that the program shows.
bool is_right_area(const SeenMove& move) {
    const auto is_out_of_place = [&](Cell cell) {
        const auto is_new_zero = [&](const Direction& step) {
            const Cell beside = cell + step;
            return move.after.is_open(beside) && !move.before.is_open(beside) &&
                   move.after[beside] == '0';
        };
        return cell != move.cell && !move.before.is_open(cell) && !move.mines.is_mine(cell) &&
               move.after.is_open(cell) !=
                   std::any_of(directions().begin(), directions().end(), is_new_zero);
    };
    return same_cells_open(move.after, opened(move.mines, move.before, move.cell)) ||
           !move.after.size().first_cell(is_out_of_place);
}

// Where counts are wrong or boards cannot be read, a wrong area is no finding. But areas earn
// their points only if most of them were right.
bool was_seen_to_work(const Examination& exam) {
    int lead = 0;
    for (const SeenMove& move : exam.player.seen) {
        lead += !move.spreads() ? 0 : is_right_area(move) ? 1 : -1;
    }
    return lead > 0 && !exam.result.had_unread_screen;
}

} // namespace

void check_areas(Examination& exam) {
    const auto has_shown = [&](const Spreading& spreading) {
        return std::any_of(exam.player.seen.begin(), exam.player.seen.end(),
                           [&](const SeenMove& move) {
                               return opened(move.mines, move.before, move.cell) !=
                                      opened(move.mines, move.before, move.cell, spreading);
                           });
    };
    const Deal last = exam.deals.back();
    exam.check_game(game_of(last, {zeros_of(last)}));
    for (std::size_t direction = 0; direction < directions().size(); ++direction) {
        if (has_shown(without_direction(direction))) {
            continue;
        }
        if (const auto game = game_that_needs(exam, direction)) {
            exam.check_game(*game);
        }
    }
    try_zeros_first(exam);
    // A program that is nearly all mines has no area to open, and so shows nothing either way.
    const bool spreads = exam.player.has_spread();
    exam.result.reach = was_seen_to_work(exam) ? Reach::areas : Reach::rounds;
    for (Finding& finding : exam.result.findings) {
        if (criterion_of(finding.part) == Criterion::area) {
            finding.part = spreads ? finding.part : Part::spreading;
            exam.result.reach = Reach::areas;
        }
    }
    if (!spreads && exam.result.reach != Reach::areas) {
        report_missing_area(exam);
    }
}

} // namespace sweep::player
