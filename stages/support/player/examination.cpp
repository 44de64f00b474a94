#include "player/examination.hpp"

#include "player/deals.hpp"
#include "player/plans.hpp"

#include <algorithm>

namespace sweep::player {
namespace {

constexpr int most_deals = 16;
constexpr int most_deals_stepped_on = 4; // each takes a run for every mine

// Where a sanitizer stopped: one begins its report with the line, and the other lists the calls.
std::string reported_place(const Finding& finding) {
    if (!finding.is_trouble || finding.reply.end == Reply::spins) {
        return "";
    }
    for (const std::string& line : split(finding.reply.report, '\n')) {
        if (contains(line, " runtime error:")) {
            return line.substr(0, line.find(" runtime error:"));
        }
        if (contains(line, " #0 ")) {
            return line.substr(line.rfind(' '));
        }
    }
    return "";
}

bool is_same_trouble(const Finding& one, const Finding& other) {
    return !reported_place(one).empty() && reported_place(one) == reported_place(other);
}

} // namespace

// One fault costs one part, so a kind of problem counts where it was first seen.
// Each kind of bad input is apart: it mostly reaches other code than proper moves do.
bool Examination::is_known(const Finding& finding) const {
    const auto is_input = [](Part part) { return criterion_of(part) == Criterion::input; };
    return !player.rules.asks_for(criterion_of(finding.part)) ||
           std::any_of(result.findings.begin(), result.findings.end(), [&](const Finding& known) {
               const bool same_problem = known.problem.key == finding.problem.key;
               if (is_input(finding.part) && !is_input(known.part) &&
                   is_same_trouble(known, finding)) {
                   return true;
               }
               if (is_input(known.part) || is_input(finding.part)) {
                   return known.part == finding.part &&
                          (same_problem || known.mistake == finding.mistake);
               }
               return same_problem;
           });
}

void Examination::check(const std::function<Findings()>& find) {
    Findings first = find();
    std::erase_if(first, [&](const Finding& finding) { return is_known(finding); });
    if (first.empty()) {
        return;
    }
    player.launcher.careful = true;
    const Findings second = find();
    player.launcher.careful = false;
    for (const Finding& finding : second) {
        // The same bad index may crash one run and not the next.
        const auto is_same = [&](const Finding& earlier) {
            return earlier.problem.key == finding.problem.key ||
                   (earlier.is_trouble && finding.is_trouble && earlier.typed == finding.typed);
        };
        if (std::any_of(first.begin(), first.end(), is_same) && !is_known(finding)) {
            result.findings.push_back(finding);
        }
    }
}

Outcome Examination::check_game(const Game& game, const std::function<void(Finding&)>& adjust) {
    Outcome outcome;
    check([&] {
        outcome = play(player, game);
        result.had_unread_screen = result.had_unread_screen || outcome.had_unread_screen;
        if (adjust) {
            std::for_each(outcome.findings.begin(), outcome.findings.end(), adjust);
        }
        return outcome.findings;
    });
    return outcome;
}

bool Examination::has_missed(Part part) const {
    return std::any_of(result.findings.begin(), result.findings.end(),
                       [&](const Finding& finding) { return finding.part == part; });
}

Lines Examination::quick_loss(const Deal& deal) const {
    return up_to_opening(player, deal) + Lines{player.words_for(mines_of(deal)[0].cell)};
}

bool Examination::learn_one_more() {
    while (next_deal_ <=
           (player.shows_mines && !deals.empty() ? most_deals : most_deals_stepped_on)) {
        auto deal = learn_deal(player, next_deal_++, player.to_round());
        if (!deal || (deals.empty() && !confirm(player, *deal))) {
            continue;
        }
        if (!deals.empty()) {
            deal->any_opening = deals[0].any_opening;
        }
        deal->odd_total = mines_vary && deal->mines.count('1') != player.rules.mines;
        deals.push_back(*deal);
        return true;
    }
    return false;
}

} // namespace sweep::player
