#include "player/checks.hpp"

#include "player/causes.hpp"
#include "player/deals.hpp"
#include "player/game.hpp"

#include <algorithm>
#include <functional>

namespace sweep::player {
namespace {

constexpr std::size_t deals_wanted = 3;
constexpr std::size_t most_deals = 10;
constexpr std::size_t most_miscounted = 40;
constexpr std::size_t rounds_in_a_row = 24;
constexpr std::size_t rounds_to_name_a_cause = 80;
constexpr int safe_cells = side * side - mine_total;

bool is_zero(const Deal& deal, Cell cell) {
    return !deal.mines.is_mine(cell) && count_around(deal.mines, cell) == 0;
}

Steps moves_where(const std::function<bool(Cell)>& test) {
    Steps steps;
    for (const Cell cell : every_cell()) {
        if (test(cell)) {
            steps.push_back({Step::open, cell});
        }
    }
    return steps;
}

Steps numbers_of(const Deal& deal) {
    Steps steps = moves_where([&](Cell cell) {
        return !deal.mines.is_mine(cell) && !is_zero(deal, cell) && cell != deal.opening;
    });
    std::stable_partition(steps.begin(), steps.end(),
                          [](const Step& step) { return !step.cell.on_edge(); });
    return steps;
}

Steps zeros_of(const Deal& deal) {
    return moves_where([&](Cell cell) { return is_zero(deal, cell); });
}

Steps mines_of(const Deal& deal) {
    Steps steps = moves_where([&](Cell cell) { return deal.mines.is_mine(cell); });
    std::stable_partition(steps.begin(), steps.end(),
                          [](const Step& step) { return !step.cell.on_edge(); });
    return steps;
}

Game game_of(const Deal& deal, const std::vector<Steps>& parts) {
    Game game{deal, {{Step::open, deal.opening}}};
    for (const Steps& part : parts) {
        game.steps.insert(game.steps.end(), part.begin(), part.end());
    }
    return game;
}

// Whether the move opened an area that is right by the mines, or by the counts that it shows.
bool spreads_well(const SeenMove& move) {
    bool zeros_are_surrounded = move.after[move.cell] == '0';
    for (const Cell cell : every_cell()) {
        for (const Cell step : directions()) {
            if (move.after[cell] == '0' && (cell + step).on_board() &&
                !move.after.is_open(cell + step)) {
                zeros_are_surrounded = false;
            }
        }
    }
    return move.after.count(hidden) < move.before.count(hidden) - 1 &&
           (zeros_are_surrounded ||
            same_cells_open(move.after, opened(move.mines, move.before, move.cell)));
}

// The lines of a reply that are not a board's rows.
Lines words_in(const Player& player, const Reply& reply) {
    Lines lines = plain_lines(reply.text);
    for (const PrintedBoard& board : player.boards(reply)) {
        for (std::size_t at = board.first_line; at <= board.last_line; ++at) {
            lines[at].clear();
        }
    }
    std::erase_if(lines, [](const std::string& line) { return trimmed(line).empty(); });
    return lines;
}

class Checks {
public:
    Checks(Player& player, int first_deal) : player_(player), next_deal_(first_deal) {}

    Result run() {
        try {
            check_all();
        } catch (const TooSlow&) {
            result_.judged.clear();
            player_.launcher.cpu_used = 0;
            result_.findings.push_back({Criterion::menu, {"own.too-slow"}, start({})});
        }
        for (Finding& finding : result_.findings) {
            name_cause(finding, player_.seen);
        }
        std::stable_sort(
            result_.findings.begin(), result_.findings.end(),
            [](const Finding& a, const Finding& b) { return a.criterion < b.criterion; });
        return result_;
    }

private:
    void check_all() {
        check([&] { return first_menu(); });
        check([&] { return first_board(); });
        if (!player_.reader) {
            return;
        }
        for (const char* choice : {"2", "-1", "abc"}) {
            if (!has_found("own.menu-not-again")) {
                check([&] { return other_choice(choice); });
            }
        }
        check([&] { return end_of_input(next_deal_, {}); });
        if (!learn_deals()) {
            return;
        }
        result_.judged = {Criterion::menu, Criterion::board, Criterion::ending, Criterion::input,
                          Criterion::build};
        check_whole_rounds();
        check_areas();
        check_bad_moves();
        check([&] { return many_rounds(); });
    }

    // One fault costs one criterion, so a kind of problem counts where it was first seen.
    // Bad input is apart: it reaches other code than proper moves do.
    bool is_known(const Finding& finding) const {
        return std::any_of(result_.findings.begin(), result_.findings.end(),
                           [&](const Finding& known) {
                               const bool of_input = finding.criterion == Criterion::input;
                               return known.problem.key == finding.problem.key &&
                                      of_input == (known.criterion == Criterion::input) &&
                                      (!of_input || known.mistake == finding.mistake);
                           });
    }

    bool has_found(const char* key) const {
        return std::any_of(result_.findings.begin(), result_.findings.end(),
                           [&](const Finding& finding) { return finding.problem.key == key; });
    }

    // Keeps what is found again when the same is played once more.
    void check(const std::function<Findings()>& find) {
        Findings first = find();
        std::erase_if(first, [&](const Finding& finding) { return is_known(finding); });
        if (!first.empty()) {
            player_.launcher.careful = true;
            const Findings second = find();
            player_.launcher.careful = false;
            for (const Finding& finding : second) {
                const auto same = [&](const Finding& other) {
                    return other.problem.key == finding.problem.key;
                };
                if (std::any_of(first.begin(), first.end(), same) && !is_known(finding)) {
                    result_.findings.push_back(finding);
                }
            }
        }
    }

    Run start(const Lines& lines) { return {player_.launcher, next_deal_, lines}; }

    Findings first_menu() {
        Run run = start({});
        if (const auto trouble = trouble_in(run, Criterion::menu)) {
            return {*trouble};
        }
        if (run.reply().end != Reply::waits || run.reply().is_blank()) {
            return {{Criterion::menu,
                     {run.reply().end == Reply::waits ? "own.silent" : "own.no-input"},
                     run}};
        }
        run.type("0");
        const Finding stays(Criterion::menu, {"own.no-exit"}, run);
        if (const auto trouble = trouble_in(run, Criterion::menu)) {
            return {*trouble};
        }
        return run.type("").end == Reply::exited ? Findings{} : Findings{stays};
    }

    Findings first_board() {
        const Run run = start({"1"});
        if (run.typed().empty()) {
            return {};
        }
        const auto trouble = trouble_in(run, Criterion::board);
        if (trouble && run.reply().end != Reply::waits) {
            return {*trouble};
        }
        player_.reader = BoardReader::learn(run.reply().text);
        if (run.reply().end == Reply::waits) {
            result_.judged = {Criterion::build};
        }
        Finding finding(Criterion::board, {"own.no-header"}, run);
        finding.expected = Grid();
        if (!player_.reader) {
            finding.problem = why_unreadable(run.reply().text);
        } else if (run.reply().end == Reply::exited) {
            finding = Finding(Criterion::board, {"own.no-move-read"}, run);
            player_.reader.reset();
        } else if (const auto boards = player_.boards(run.reply());
                   std::any_of(boards.begin(), boards.end(),
                               [](const PrintedBoard& board) { return board.has_header; })) {
            return trouble ? Findings{*trouble} : Findings{};
        }
        return {finding};
    }

    Findings other_choice(const std::string& choice) {
        const bool letters = choice == "abc";
        const Criterion criterion = letters ? Criterion::input : Criterion::menu;
        const Run run = start({choice});
        if (auto trouble = trouble_in(run, criterion)) {
            trouble->mistake =
                letters && run.reply().end == Reply::spins ? "bad-line-not-skipped" : "";
            return {*trouble};
        }
        if (run.reply().is_blank() || player_.starts_round(run.reply()) ||
            player_.whereabouts(run.deal(), run.typed()).place != Whereabouts::menu) {
            const bool misread = letters && run.reply().end == Reply::exited;
            return {{criterion,
                     {letters ? "own.menu-letters" : "own.menu-not-again", {{"choice", choice}}},
                     run,
                     misread ? "input-failure-ignored" : ""}};
        }
        return {};
    }

    Findings end_of_input(int deal, const Lines& lines) {
        Run run(player_.launcher, deal, lines);
        run.end_input();
        const auto trouble = trouble_in(run, Criterion::input);
        return trouble ? Findings{*trouble} : Findings{};
    }

    std::optional<Deal> learn(int number, const Lines& before,
                              std::optional<Criterion> blamed = {}) {
        std::optional<Deal> deal;
        const bool column_first = player_.column_first;
        const bool shows_mines = player_.shows_mines;
        check([&] {
            player_.column_first = column_first;
            player_.shows_mines = shows_mines;
            Findings why_not;
            deal = learn_deal(player_, number, before, why_not);
            if (deal && !any_opening_.has_value() && !can_trust(player_, *deal, why_not)) {
                deal.reset();
            }
            for (Finding& finding : why_not) {
                finding.criterion = blamed.value_or(finding.criterion);
            }
            return why_not;
        });
        return deal;
    }

    // A deal with a wrong number of mines would spoil a win as well, so it is set aside.
    bool learn_one_more() {
        while (deals_.size() < most_deals && miscounted_.size() < most_miscounted) {
            auto deal = learn(next_deal_++, {"1"});
            if (!deal) {
                break;
            }
            any_opening_ = any_opening_.value_or(deal->any_opening);
            deal->any_opening = *any_opening_;
            const bool proper = deal->mines.count('1') == mine_total;
            (proper ? deals_ : miscounted_).push_back(*deal);
            if (proper) {
                return true;
            }
        }
        return false;
    }

    bool learn_deals() {
        while (deals_.size() < deals_wanted && learn_one_more()) {
        }
        deals_ = deals_.empty() ? miscounted_ : deals_;
        const auto like_the_first = [&](const Deal& deal) { return deal.mines == deals_[0].mines; };
        if (deals_.size() >= deals_wanted &&
            std::all_of(deals_.begin(), deals_.end(), like_the_first)) {
            check([&] { return same_every_run(); });
        }
        return !deals_.empty();
    }

    Lines quick_loss(const Deal& deal) const {
        return deal.before +
               Lines{player_.words_for(deal.opening), player_.words_for(mines_of(deal)[0].cell)};
    }

    Findings same_every_run() {
        const Lines loss = quick_loss(deals_[0]);
        const Run one(player_.launcher, deals_[0].number, loss);
        const Run other(player_.launcher, deals_[1].number, loss);
        if (player_.mines_in(one.reply()) != player_.mines_in(other.reply())) {
            return {};
        }
        return {{Criterion::menu, {"own.same-every-run"}, one, "same-board-every-run"}};
    }

    Outcome check_game(const Game& game, const std::function<void(Finding&)>& adjust = {}) {
        Outcome outcome;
        check([&] {
            outcome = play(player_, game);
            if (adjust) {
                std::for_each(outcome.findings.begin(), outcome.findings.end(), adjust);
            }
            return outcome.findings;
        });
        return outcome;
    }

    void check_whole_rounds() {
        const Deal first = deals_[0];
        const Deal second = deals_[1 % deals_.size()];
        const Outcome loss = check_game(game_of(first, {{mines_of(first)[0]}}));
        after_loss_ = loss.to_new_round;
        const auto name_early_win = [&](Finding& finding) {
            if (finding.problem.key == "own.ends-early" && !says_no_more(finding.reply, loss)) {
                finding.mistake = "win-too-early";
            }
        };
        // Numbers alone come first, so that a wrong count is not taken for a wrong area.
        check_game(game_of(second, {numbers_of(second)}), name_early_win);
        const Game whole = game_of(first, {numbers_of(first), zeros_of(first)});
        const Outcome win = check_game(whole, name_early_win);
        // With single cells last, a win that comes one cell too soon cannot hide in an area.
        for (const Deal& deal : {first, second}) {
            check_game(game_of(deal, {zeros_of(deal), numbers_of(deal)}), name_early_win);
        }
        if (!has_found("own.not-opened")) { // a mine on the edge would be refused as well
            check_game(game_of(second, {{mines_of(second).back()}}));
        }

        if (!loss.ending.text.empty() && !win.ending.text.empty() &&
            says_no_more(win.ending, loss)) {
            check([&] {
                const Lines typed = play(player_, whole).typed;
                const Run run(player_.launcher, first.number, typed);
                return says_no_more(run.reply(), loss) ? Findings{{Criterion::ending,
                                                                   {"own.win-not-told"},
                                                                   run,
                                                                   "verdict-missing"}}
                                                       : Findings{};
            });
        }
        for (const Lines& before : {loss.to_new_round, win.to_new_round}) {
            if (!before.empty()) {
                check_second_round(first, before);
            }
        }
    }

    // Whether each of its words is also printed after a loss or an ordinary move.
    bool says_no_more(const Reply& reply, const Outcome& loss) const {
        const Lines known = words_in(player_, loss.ending) + words_in(player_, loss.first_move);
        const Lines words = words_in(player_, reply);
        return std::all_of(words.begin(), words.end(), [&](const std::string& line) {
            return std::find(known.begin(), known.end(), line) != known.end();
        });
    }

    void check_second_round(const Deal& first, const Lines& before) {
        const auto deal = learn(first.number, before, Criterion::menu);
        if (!deal || deal->mines.count('1') != first.mines.count('1')) {
            return; // many_rounds counts the mines
        }
        if (deal->mines == first.mines) {
            check([&] {
                const Run run(player_.launcher, first.number, quick_loss(*deal));
                const auto mines = player_.mines_in(run.reply());
                return mines.value_or(first.mines) == first.mines
                           ? Findings{{Criterion::menu,
                                       {"own.same-every-round"},
                                       run,
                                       "same-board-every-round"}}
                           : Findings{};
            });
        }
        // What the first round did right and the second does wrong is left over from the first.
        check_game(game_of(*deal, {zeros_of(*deal), numbers_of(*deal)}), [](Finding& finding) {
            if (finding.criterion == Criterion::ending) {
                finding.criterion = Criterion::menu;
                finding.detail = {"own.second-round"};
            }
        });
    }

    // Another way round mostly hides a missing direction, so each gets a move that it would spoil.
    std::optional<Game> game_that_needs(std::size_t direction) {
        for (std::size_t index = 0; index < deals_.size() || learn_one_more(); ++index) {
            const Deal& deal = deals_[index];
            const Grid start = opened(deal.mines, Grid(), deal.opening);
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

    void check_areas() {
        const auto has_shown = [&](const Spreading& spreading) {
            return std::any_of(player_.seen.begin(), player_.seen.end(), [&](const SeenMove& move) {
                return opened(move.mines, move.before, move.cell) !=
                       opened(move.mines, move.before, move.cell, spreading);
            });
        };
        for (std::size_t direction = 0; direction < directions().size(); ++direction) {
            if (has_shown(without_direction(direction))) {
                continue;
            }
            if (const auto game = game_that_needs(direction)) {
                check_game(*game);
            }
        }
        const Deal last = deals_.back();
        check_game(game_of(last, {zeros_of(last)}));
        if (std::any_of(player_.seen.begin(), player_.seen.end(), spreads_well)) {
            result_.judged.push_back(Criterion::area);
        }
    }

    // What goes wrong with the bad moves, and not without them, is their doing.
    void check_refusals(const Game& game, const std::function<const char*(const Finding&)>& name) {
        Game proper = game;
        std::erase_if(proper.steps, [](const Step& step) { return step.kind != Step::open; });
        std::optional<Findings> anyway;
        check_game(game, [&](Finding& finding) {
            if (!finding.follows_bad_input) {
                return;
            }
            if (finding.criterion != Criterion::input) {
                anyway = anyway ? anyway : play(player_, proper).findings;
                if (std::any_of(anyway->begin(), anyway->end(), [&](const Finding& other) {
                        return other.problem.key == finding.problem.key;
                    })) {
                    return;
                }
                finding.criterion = Criterion::input;
                finding.detail = {"own.after-bad-input"};
            }
            finding.mistake = name(finding);
        });
    }

    void check_bad_moves() {
        const Deal deal = deals_[0];
        const Steps numbers = numbers_of(deal);
        const Steps zeros = zeros_of(deal);
        if (numbers.size() < 3) {
            return;
        }
        const auto repeat = [](const Finding&) { return "repeat-move-allowed"; };
        check_refusals(
            game_of(deal, {Steps(safe_cells, {Step::repeat, deal.opening}), {numbers[0]}}), repeat);
        if (!zeros.empty()) {
            const Steps again(safe_cells, {Step::repeat, zeros[0].cell});
            check_refusals(game_of(deal, {{zeros[0]}, again, {numbers[0], numbers[1], numbers[2]}}),
                           repeat);
        }

        // A move into the border may show only in a win that comes too soon.
        Steps too_large;
        Steps too_small;
        for (int along = 2; along <= side; along += 3) {
            too_large.insert(too_large.end(), {{Step::off_board, {side + 1, along}},
                                               {Step::off_board, {along, side + 1}}});
            too_small.insert(too_small.end(),
                             {{Step::off_board, {0, along}}, {Step::off_board, {along, 0}}});
        }
        for (const int far : {99, 1'000'000}) {
            too_large.insert(too_large.end(),
                             {{Step::off_board, {far, 5}}, {Step::off_board, {5, far}}});
            too_small.insert(too_small.end(),
                             {{Step::off_board, {-far, 5}}, {Step::off_board, {5, -far}}});
        }
        const std::size_t known = result_.findings.size();
        check_refusals(game_of(deal, {too_large, zeros, numbers}),
                       [](const Finding&) { return "range-not-checked"; });
        const char* mistake =
            result_.findings.size() > known ? "range-not-checked" : "lower-bound-missing";
        check_refusals(game_of(deal, {too_small, zeros, numbers}),
                       [&](const Finding&) { return mistake; });

        const auto misread = [](const Finding& finding) {
            return finding.reply.end == Reply::spins          ? "bad-line-not-skipped"
                   : finding.problem.key == "own.not-refused" ? "input-failure-ignored"
                                                              : "";
        };
        const Step half{Step::letters, {}, std::to_string(numbers[2].cell.row) + " x"};
        check_refusals(game_of(deal, {{{Step::letters, {}, "abc"},
                                       numbers[0],
                                       {Step::letters, {}, "x y"},
                                       numbers[1],
                                       half,
                                       numbers[2]}}),
                       misread);
        check_game(game_of(deal, {{{Step::end_of_input}}}));
        if (!after_loss_.empty()) {
            check([&] {
                return end_of_input(deal.number, {after_loss_.begin(), after_loss_.end() - 1});
            });
        }
    }

    // Round after round, each lost at once, shows many deals for little.
    Findings many_rounds() {
        std::vector<Grid> layouts;
        std::optional<Finding> miscount;
        if (!miscounted_.empty()) { // a first round is the shortest proof
            const Deal& deal = miscounted_[0];
            miscount =
                wrong_total(deal.mines, Run(player_.launcher, deal.number, quick_loss(deal)));
        }
        std::optional<Run> run;
        for (std::size_t round = 0;
             player_.shows_mines && round < (miscount ? rounds_to_name_a_cause : rounds_in_a_row);
             ++round) {
            if (run && after_loss_.size() > 1 && after_loss_[after_loss_.size() - 2].empty()) {
                run->type("");
            }
            if (!run || after_loss_.empty() || !player_.starts_round(run->type("1"))) {
                run.emplace(player_.launcher, deals_[0].number + static_cast<int>(round),
                            Lines{"1"});
            }
            const auto mines = lose(player_, *run);
            if (run->reply().end == Reply::spins ||
                (mines && std::count(layouts.begin(), layouts.end(), *mines) > 0)) {
                break;
            }
            if (!mines) {
                run.reset();
                continue;
            }
            layouts.push_back(*mines);
            if (mines->count('1') != mine_total && !miscount) {
                miscount = wrong_total(*mines, *run);
            }
        }
        if (miscount) {
            miscount->mistake = cause_of_mine_count(layouts);
            return {*miscount};
        }
        if (const auto problem = line_never_mined(layouts)) {
            Run first(player_.launcher, deals_[0].number, {"1"});
            lose(player_, first);
            return {{Criterion::menu, *problem, first, "cells-never-mined"}};
        }
        return {};
    }

    static Finding wrong_total(const Grid& mines, const Run& run) {
        return {Criterion::menu, {"own.mine-count", {{"count", mines.count('1')}}}, run};
    }

    Player& player_;
    int next_deal_;
    std::optional<bool> any_opening_;
    std::vector<Deal> deals_;
    std::vector<Deal> miscounted_;
    Lines after_loss_; // all that leads to a second round
    Result result_;
};

} // namespace

Result check_program(Player& player, int first_deal) {
    return Checks(player, first_deal).run();
}

} // namespace sweep::player
