// Rounds that are played to a win or a loss, and the round that follows.
#include "player/checks.hpp"
#include "player/deals.hpp"
#include "player/inside/protocol.hpp"
#include "player/plans.hpp"

#include <algorithm>

namespace sweep::player {
namespace {

// Whether each of its words is also printed after a loss or an ordinary move.
bool says_no_more(const Examination& exam, const Reply& reply, const Outcome& loss) {
    const Lines known = exam.player.lines_beside_boards(loss.ending.value_or(Reply{})) +
                        exam.player.lines_beside_boards(loss.first_move);
    const Lines words = exam.player.lines_beside_boards(reply);
    return std::all_of(words.begin(), words.end(), [&](const std::string& line) {
        return std::find(known.begin(), known.end(), line) != known.end();
    });
}

Findings why_no_new_round(Examination& exam, const Run& ended) {
    Player& player = exam.player;
    if (ended.reply().end == Reply::exited) {
        return {{Part::next_round, {"own.exits-after-round"}, ended}};
    }
    const Run again = player.run(ended.deal(), ended.lines() + player.manner.from_menu);
    const std::vector<Grid> boards = player.boards(again.reply());
    const bool was_at_menu = player.is_surely_at_menu(ended.reply());
    if ((boards.empty() && !was_at_menu) ||
        (again.reply().end == Reply::waits && player.has_unread_board(again.reply()))) {
        return {{Part::next_round, {"own.no-menu"}, ended}};
    }
    const bool has_exited = again.reply().end == Reply::exited;
    if (has_exited || player.is_at_menu(again.reply())) {
        // Otherwise the key to play may only have answered a question.
        const bool is_sure = (was_at_menu || player.has_hidden_board(again.reply())) &&
                             (has_exited || player.is_surely_at_menu(again.reply()));
        const Finding over = is_sure ? Finding(Part::next_round, {"own.over-at-once"}, again)
                                     : Finding(Part::next_round, {"own.no-menu"}, ended);
        return {trouble_in(again, Part::next_round).value_or(over)};
    }
    Finding stale(Part::next_round, {"own.no-new-round"}, again);
    if (!boards.empty()) {
        stale.expected = Grid(boards[0].size());
        stale.actual = boards[0];
    }
    return {trouble_in(again, Part::next_round).value_or(stale)};
}

void check_second_round(Examination& exam, const Deal& first, const Lines& to_the_end) {
    Player& player = exam.player;
    const auto way = check_next_round(exam, player.run(first.number, to_the_end));
    if (!way) {
        return;
    }
    auto deal = learn_deal(player, first.number, to_the_end + *way);
    const int total = first.mines.count('1');
    if (!deal || deal->mines.count('1') != total) {
        return; // check_deals counts the mines
    }
    deal->complete = deal->complete && first.is_sound();
    constexpr int fewest_that_tell = 3; // with fewer, the same deal could come by chance
    if (deal->mines == first.mines && std::min(total, first.mines.count('0')) >= fewest_that_tell) {
        const Run run = player.run(first.number, exam.quick_loss(*deal));
        exam.check([&] {
            return Findings{
                {Part::new_mines, {"own.same-every-round"}, run, "same-board-every-round"}};
        });
    }
    if (exam.has_missed(Part::area_memory)) {
        return; // an area that leaves its array may spoil anything, and is reported only once a run
    }
    // What the first round did right and the second does wrong is left over from the first.
    exam.check_game(game_of(*deal, {zeros_of(*deal), numbers_of(*deal)}), [&](Finding& finding) {
        if (finding.part == Part::win && !exam.has_missed(Part::win)) {
            finding.part = Part::next_round;
            finding.detail = {"own.second-round"};
        }
    });
}

// An ordinary deal seldom has a count above 4.
void check_high_counts(Examination& exam) {
    auto deal = exam.player.shows_mines
                    ? learn_deal(exam.player, protocol::crowded_deal, exam.player.to_round())
                    : std::nullopt;
    if (!deal) {
        return;
    }
    const Deal& usual = exam.deals[0];
    deal->complete = usual.is_sound() && deal->mines.count('1') == usual.mines.count('1');
    Steps crowded = numbers_of(*deal);
    std::erase_if(crowded,
                  [&](const Step& step) { return count_around(deal->mines, step.cell) < 4; });
    exam.check_game(game_of(*deal, {crowded}));
}

// Code that moves a mine away from the first move runs in no other game.
Findings trouble_at_first_mine(Player& player, const Deal& deal) {
    auto trouble = trouble_in(player.begin_on(deal, mines_of(deal)[0].cell), Part::first_mine);
    if (!trouble || trouble->reply.end == Reply::waits) {
        return {};
    }
    trouble->mines = deal.mines;
    return {*trouble};
}

} // namespace

std::optional<Lines> check_next_round(Examination& exam, const Run& ended) {
    Player& player = exam.player;
    if (player.has_begun_again(ended.reply())) {
        if (player.manner.has_menu) {
            exam.check([&] { return Findings{{Part::next_round, {"own.menu-skipped"}, ended}}; });
        }
        return Lines{};
    }
    auto way = player.way_to_round(ended);
    if (!way) {
        exam.check([&] { return why_no_new_round(exam, ended); });
    }
    return way;
}

void check_whole_rounds(Examination& exam) {
    const Deal first = exam.deals[0];
    const Deal& next = exam.deals[1 % exam.deals.size()];
    const Deal second = next.odd_total && !first.odd_total ? first : next;
    const Outcome loss = exam.check_game(game_of(first, {{mines_of(first)[0]}}));
    const auto name_early_win = [&](Finding& finding) {
        if (finding.problem.key == "own.ends-early" && !says_no_more(exam, finding.reply, loss)) {
            finding.mistake = "win-too-early";
        }
    };
    // Numbers alone come first, so that a wrong count is not taken for a wrong area.
    exam.check_game(game_of(second, {numbers_of(second)}), name_early_win);
    check_high_counts(exam);
    const Game whole = game_of(first, {numbers_of(first), zeros_of(first)});
    const Outcome win = exam.check_game(whole, name_early_win);
    // With single cells last, a win that comes one cell too soon cannot hide in an area.
    for (const Deal& deal : {first, second}) {
        exam.check_game(game_of(deal, {zeros_of(deal), numbers_of(deal)}), name_early_win);
    }
    if (!exam.has_found("own.not-opened")) { // a mine on the edge would be refused as well
        exam.check_game(game_of(second, {{mines_of(second).back()}}));
    }

    const Findings& found = exam.result.findings;
    if (std::none_of(found.begin(), found.end(), std::mem_fn(&Finding::is_trouble))) {
        exam.check([&] { return trouble_at_first_mine(exam.player, first); });
    }

    if (loss.ending && win.ending && says_no_more(exam, *win.ending, loss)) {
        exam.check([&] {
            const Run run = exam.player.run(first.number, win.lines);
            const Finding untold(Part::win_told, {"own.win-not-told"}, run, "verdict-missing");
            return says_no_more(exam, run.reply(), loss) ? Findings{untold} : Findings{};
        });
    }
    if (loss.ending) {
        check_second_round(exam, first, loss.lines);
    }
    // A win may lead straight on to a next level.
    if (win.ending && !(exam.player.manner.has_menu && exam.player.has_begun_again(*win.ending))) {
        check_second_round(exam, first, win.lines);
    }
}

} // namespace sweep::player
