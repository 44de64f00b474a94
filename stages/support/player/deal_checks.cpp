// Whether there are as many mines as the course asks for, placed anew and anywhere.
#include "player/causes.hpp"
#include "player/checks.hpp"
#include "player/deals.hpp"

#include <algorithm>

namespace sweep::player {
namespace {

constexpr std::size_t deals_wanted = 3;
constexpr std::size_t rounds_in_a_row = 24;
constexpr std::size_t rounds_to_name_a_cause = 80;

Finding wrong_total(Part part, const Grid& mines, const Run& run) {
    return {part, {"own.mine-count", {{"count", mines.count('1')}}}, run};
}

bool totals_differ(const std::vector<Grid>& layouts) {
    return std::any_of(layouts.begin(), layouts.end(), [&](const Grid& layout) {
        return layout.count('1') != layouts[0].count('1');
    });
}

// Where no round has the course's number, a single wrong one would look like a wrong constant.
Sentence range_of_totals(const std::vector<Grid>& layouts, int mines) {
    std::set<int> totals;
    for (const Grid& layout : layouts) {
        totals.insert(layout.count('1'));
    }
    return totals.contains(mines)
               ? Sentence{}
               : Sentence{"own.totals", {{"least", *totals.begin()}, {"most", *totals.rbegin()}}};
}

// Round after round, each lost at once, shows many deals for little. Adds them to `layouts`,
// and returns the first that has a wrong number of mines.
std::optional<Finding> play_many_rounds(Examination& exam, std::vector<Grid>& layouts) {
    Player& player = exam.player;
    const Lines way =
        player.way_to_round(player.run(exam.deals[0].number, exam.quick_loss(exam.deals[0])))
            .value_or(Lines{});
    std::optional<Finding> miscount;
    std::optional<Run> run;
    int repeats = 0;
    for (std::size_t round = 0;
         round < (totals_differ(layouts) ? rounds_to_name_a_cause : rounds_in_a_row); ++round) {
        for (std::size_t at = 0; run && at < way.size(); ++at) {
            run->type(way[at]);
        }
        if (!run || way.empty() || !player.starts_round(run->reply())) {
            run.emplace(player.launcher, static_cast<int>(100 + round), player.to_round());
        }
        const auto mines = lose(player, *run);
        const bool is_repeat = mines && std::count(layouts.begin(), layouts.end(), *mines) > 0;
        if (run->reply().end == Reply::spins || (is_repeat && ++repeats > 1)) {
            break;
        }
        if (mines && !is_repeat) {
            layouts.push_back(*mines);
        }
        if (mines && mines->count('1') != player.rules.mines && !miscount) {
            miscount = wrong_total(Part::placement, *mines, *run);
        }
        if (!mines || !player.round_is_over(*run)) {
            run.reset();
        }
    }
    return miscount;
}

Findings count_mines(Examination& exam) {
    Player& player = exam.player;
    std::vector<Grid> layouts;
    std::optional<Finding> miscount; // a first round is the shortest proof
    for (const Deal& deal : exam.deals) {
        if (deal.complete && std::count(layouts.begin(), layouts.end(), deal.mines) == 0) {
            layouts.push_back(deal.mines);
        }
        if (deal.complete && deal.mines.count('1') != player.rules.mines && !miscount) {
            miscount = wrong_total(Part::placement, deal.mines,
                                   player.run(deal.number, exam.quick_loss(deal)));
            miscount->mines = deal.mines;
        }
    }
    if (player.shows_mines && player.manner.size == player.manner.reader->size()) {
        const auto later = play_many_rounds(exam, layouts);
        miscount = miscount ? miscount : later;
    }
    exam.mines_vary = totals_differ(layouts);
    if (player.shows_other_mines) {
        return {}; // nobody can say which of the two sets are the mines
    }
    if (miscount && exam.mines_vary) {
        miscount->detail = range_of_totals(layouts, player.rules.mines);
        // Code that makes a first move safe may lose mines too, and another size needs other mines.
        if (exam.deals[0].any_opening && player.manner.size == player.rules.size) {
            miscount->mistake = cause_of_mine_count(layouts, player.rules.mines);
        }
        return {*miscount};
    }
    Findings findings;
    if (miscount && player.manner.size == player.rules.size) { // another size needs other mines
        findings.push_back(*miscount);
        findings[0].part = Part::size;
    }
    if (const auto problem = line_never_mined(layouts)) {
        const Run first = player.run(exam.deals[0].number, exam.quick_loss(exam.deals[0]));
        findings.push_back({Part::placement, *problem, first, "cells-never-mined"});
    }
    return findings;
}

Findings same_every_run(Examination& exam) {
    const Deal& first = exam.deals[0];
    const auto like_the_first = [&](const Deal& deal) { return deal.mines == first.mines; };
    if (exam.deals.size() < deals_wanted ||
        !std::all_of(exam.deals.begin(), exam.deals.end(), like_the_first)) {
        return {};
    }
    const Run run = exam.player.run(first.number, exam.quick_loss(first));
    return {{Part::new_mines, {"own.same-every-run"}, run, "same-board-every-run"}};
}

} // namespace

void check_deals(Examination& exam) {
    Player& player = exam.player;
    if (!player.manner.opens_cells) {
        return check_without_deal(exam);
    }
    if (!is_repeatable(player, 1)) {
        exam.result.findings.push_back(
            {Part::new_mines, {"own.unrepeatable"}, exam.start(player.to_round())});
        return;
    }
    while (exam.deals.size() < deals_wanted && exam.learn_one_more()) {
    }
    if (exam.deals.empty()) {
        return check_without_deal(exam);
    }
    exam.check([&] { return same_every_run(exam); });
    exam.check([&] { return count_mines(exam); });
    if (!exam.mines_vary) {
        return;
    }
    // A deal with a wrong number of mines would spoil the win and the counts as well.
    for (Deal& deal : exam.deals) {
        deal.odd_total = deal.mines.count('1') != player.rules.mines;
    }
    const auto is_sound = std::mem_fn(&Deal::is_sound);
    while (std::count_if(exam.deals.begin(), exam.deals.end(), is_sound) < 2 &&
           exam.learn_one_more()) {
    }
    std::stable_partition(exam.deals.begin(), exam.deals.end(), is_sound);
}

} // namespace sweep::player
