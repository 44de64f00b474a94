#include "player/game.hpp"

#include "player/second_looks.hpp"

#include <algorithm>
#include <utility>

namespace sweep::player {
namespace {

class Round {
public:
    Round(Player& player, const Game& game)
        : player_(player), game_(game), mines_(game.deal.mines), size_(mines_.size()),
          run_(player.launcher, game.deal.number, game.deal.before),
          shown_(player.first_view(run_.reply())) {}

    Outcome play() {
        look_for_shown_mines();
        for (; at_ < game_.steps.size() && going_on_; ++at_) {
            take(game_.steps[at_]);
        }
        outcome_.lines = run_.lines();
        return outcome_;
    }

private:
    Position now() const { return {player_, game_.deal, run_, shown_}; }

    void take(const Step& step) {
        const bool is_open = shown_.is_open(step.cell);
        if (step.kind == Step::end_of_input) {
            run_.end_input();
            survives(Part::end_of_input);
            going_on_ = false;
        } else if (step.kind == Step::open && mines_.is_mine(step.cell)) {
            step_on_mine(step.cell);
        } else if (step.kind == Step::open && !is_open) {
            open_safe_cell(step.cell);
        } else if (step.kind != Step::open && (step.kind != Step::repeat || is_open)) {
            be_refused(step);
        }
    }

    Finding& add(Finding finding) {
        const auto steps = game_.steps.begin();
        const auto taken = static_cast<std::ptrdiff_t>(std::min(at_ + 1, game_.steps.size()));
        finding.game = Game{game_.deal, {steps, steps + taken}};
        if (mines_.count('1') > 0) { // otherwise they were not learnt
            finding.mines = mines_;
        }
        finding.follows_bad_input = had_bad_input_;
        return outcome_.findings.emplace_back(std::move(finding));
    }

    Finding& add(Part part, Sentence problem, const char* mistake = "") {
        return add(Finding(part, std::move(problem), run_, mistake));
    }

    bool has_found(const char* key) const { return has_problem(outcome_.findings, key); }

    static void show(Finding& finding, const Grid& expected, const std::optional<Grid>& actual,
                     Cell cell) {
        finding.expected = expected;
        finding.actual = actual;
        finding.marked = cell;
    }

    bool survives(Part part) {
        if (const auto trouble = trouble_in(run_, part)) {
            add(*trouble);
            area_ran_wild_ = area_ran_wild_ || part == Part::area_memory;
        }
        going_on_ = run_.reply().end == Reply::waits || run_.reply().end == Reply::exited;
        return going_on_;
    }

    bool asks_as_ever() const {
        return player_.asks_for_move(run_.reply()) ||
               player_.last_line(run_.reply()) == player_.last_line(outcome_.first_move);
    }

    // Whether the round is over, though it should not be.
    bool ended_early() {
        if (!player_.round_is_over(run_)) {
            return false;
        }
        // A cell that was moved on may only look hidden: a wrong count can be any symbol.
        const auto left = size_.cells_where([&](Cell cell) {
            return !shown_.is_open(cell) && !mines_.is_mine(cell) &&
                   std::find(moved_on_.begin(), moved_on_.end(), cell) == moved_on_.end();
        });
        // Where mines are missing, the round may rightly count on those that it meant to lay.
        const bool lacks_mines = std::ssize(left) + mines_.count('1') == player_.rules.mines ||
                                 (game_.deal.odd_total && std::ssize(left) <= mines_.count('1'));
        if (!area_ran_wild_ && game_.deal.complete && !left.empty() && !lacks_mines) {
            if (goes_on_after_an_answer(now(), left[left.size() / 2])) {
                outcome_.had_unread_screen = true;
            } else {
                add(Part::win, {"own.ends-early", {{"count", std::ssize(left)}}});
            }
        }
        going_on_ = false;
        return true;
    }

    void look_for_shown_mines() {
        for (const Grid& board : player_.boards_left_on_screen(run_.reply())) {
            const auto symbol = symbol_of_mines(board, mines_);
            const bool is_view = symbol == hidden && board.drawn_over(shown_) == shown_;
            // Late in a round, a program that flags what the counts prove may have flagged all.
            const bool may_be_flags = symbol && !is_count(*symbol) && board.count(hidden) > 0 &&
                                      2 * shown_.open_cells() > size_.cells();
            if (symbol && !is_view && !may_be_flags && !has_found("own.mines-shown")) {
                add(Part::secret, {"own.mines-shown"}, "mine-layout-shown");
            }
        }
    }

    void be_refused(const Step& step) {
        const bool letters = step.kind == Step::letters;
        const Part part = letters                                      ? Part::letters
                          : step.kind == Step::repeat                  ? Part::repeat
                          : std::min(step.cell.row, step.cell.col) < 1 ? Part::too_small
                                                                       : Part::too_large;
        had_bad_input_ = true;
        // Where each number has a line, the first may be refused alone.
        for (const std::string& line :
             split(letters ? step.text : player_.words_for(step.cell), '\n')) {
            if (run_.type(line).end != Reply::waits || player_.asks_for_move(run_.reply())) {
                break;
            }
        }
        const Reply& reply = run_.reply();
        if (!survives(part)) {
            return;
        }
        if (letters && reply.end == Reply::exited) {
            add(part, {"own.exits"});
            going_on_ = false;
        }
        if (!going_on_ || ended_early()) {
            return;
        }
        const Grid board = board_in_view(now()).value_or(Grid()).drawn_over(shown_);
        if (const auto changed =
                size_.first_cell([&](Cell cell) { return board[cell] != shown_[cell]; });
            changed && !symbol_of_mines(board, mines_)) {
            show(add(part, {"own.not-refused"}), shown_, board, *changed);
            going_on_ = false;
        } else if (letters && reply.is_blank()) {
            add(part, {"own.no-message"});
        }
        if (player_.manner.notation->takes_two_lines()) {
            going_on_ = going_on_ && player_.asks_for_move(reply); // and not for the second number
        } else if (going_on_ && step.kind != Step::repeat && refusals_.insert(reply.text).second) {
            going_on_ = !keeps_half_a_move(now());
        }
    }

    void step_on_mine(Cell cell) {
        const Reply& reply = run_.type(player_.words_for(cell));
        if (!survives(Part::loss)) {
            return;
        }
        going_on_ = false;
        if (!player_.round_is_over(run_)) {
            Finding ignored(Part::loss, {"own.mine-ignored", place_of(cell)}, run_);
            if (asks_as_ever() && ends_at_later_mine(now(), cell)) {
                ignored.part = Part::first_mine;
                ignored.detail = {"own.later-mine"};
            }
            return fail_to_end(ignored);
        }
        outcome_.ending = reply;
        std::optional<char> symbol;
        bool shows_more = false; // than the cell that was hit
        for (const Grid& board : player_.boards(reply)) {
            const bool is_view = board.drawn_over(shown_) == shown_;
            const auto marked = is_view ? std::nullopt : symbol_of_mines(board, mines_, cell);
            symbol = marked && symbol != '1' ? marked : symbol;
            shows_more = shows_more || board.open_cells() > shown_.open_cells() + 1;
        }
        const bool is_unread = player_.has_unread_board(reply) || player_.has_cut_board(reply);
        if (!symbol && !is_unread && (!shows_more || game_.deal.is_sound()) &&
            !shows_mines_on_request(now(), cell)) {
            const char* key = shows_more ? "own.other-mines" : "own.mines-not-shown";
            show(add(Part::mines_shown, {key, place_of(cell)}), mines_, {}, {});
        } else if (symbol && symbol != '1') {
            show(add(Part::mine_symbols, {"own.mine-symbols"}), mines_, {}, {});
        }
    }

    void win() {
        going_on_ = false;
        if (player_.round_is_over(run_)) {
            outcome_.ending = area_ran_wild_ ? std::nullopt : std::optional(run_.reply());
        } else if (game_.deal.complete) {
            // A program that prints more than after other moves may have noticed the win.
            const bool says_more = plain_lines(run_.reply().text).size() >
                                   plain_lines(outcome_.first_move.text).size();
            if (!says_more || !begins_next_level(now(), game_.steps[at_].cell)) {
                fail_to_end(
                    Finding(Part::win, {"own.no-win"}, run_, says_more ? "" : "win-never-seen"));
            }
        }
    }

    // Either the round goes on, as the prompt shows, or it is over and nothing follows.
    void fail_to_end(const Finding& goes_on) {
        if (asks_as_ever()) {
            add(goes_on);
        } else {
            lose_track();
        }
    }

    // The round may be over, with a question that the player cannot answer. After a bad line, it
    // may as well be that the player is one answer out of step.
    void lose_track() {
        going_on_ = false;
        if (!had_bad_input_) {
            add(Part::next_round, {"own.no-menu"});
        }
    }

    void open_safe_cell(Cell cell) {
        const Grid expected = opened(mines_, shown_, cell);
        const Reply& reply = run_.type(player_.words_for(cell));
        moved_on_.push_back(cell);
        if (outcome_.first_move.text.empty()) {
            outcome_.first_move = reply;
        }
        const auto board = board_after_move(now(), cell);
        const bool spreads =
            expected[cell] == '0' || (board && board->open_cells() > shown_.open_cells() + 1);
        const bool is_last = is_won(mines_, board.value_or(expected));
        const Part part = is_last && only_the_win_is_in_trouble(now(), cell) ? Part::win
                          : spreads                                          ? Part::area_memory
                                                                             : Part::moves;
        if (!survives(part)) {
            return;
        }
        const bool over = player_.round_is_over(run_);
        if (!board && !over) {
            return fail_to_open(cell, expected);
        }
        if (!board && player_.has_spread() && (counts_are_wrong_ || has_found("own.wrong-area"))) {
            going_on_ = false; // its areas go their own way, so nobody knows what this one opened
            return;
        }
        // The move that ends a round need not print the board, or may print all of it. But where
        // numbers open areas too, it may really have opened all.
        const bool shows_all = board && over && !player_.spreads_from_numbers() &&
                               is_won(mines_, *board) && !is_won(mines_, expected) &&
                               !is_won(mines_, opened(mines_, shown_, cell, {.from_number = true}));
        if (board && !(shows_all && expected[cell] != '0')) {
            compare(cell, expected, *board);
            shown_ = *board;
        } else {
            const bool opens_one_cell = player_.lacks_areas && !player_.has_spread();
            shown_ = opens_one_cell ? opened(mines_, shown_, cell, {.reach = 0}) : expected;
        }
        if (spreads && player_.manner.hides_areas) {
            going_on_ = false; // nobody knows what it opened beyond the board that was drawn
        }
        if (!going_on_) {
            return;
        }
        if (is_won(mines_, shown_)) {
            win();
        } else if (!ended_early()) {
            look_for_shown_mines();
        }
    }

    void fail_to_open(Cell cell, const Grid& expected) {
        // Where the columns after 9 are labelled A, B and C, they may have to be typed so.
        const Manner& manner = player_.manner;
        const bool may_need_letter = std::max(cell.row, cell.col) + manner.notation->first > 10 &&
                                     manner.reader->column_letter() != 0 &&
                                     !manner.notation->has_letters();
        // Where a hidden cell is blank, an open 0 may differ from it only in its colour.
        const bool may_be_blank = expected[cell] == '0' && manner.reader->hides_by_blanks();
        if (may_need_letter || may_be_blank || player_.has_unread_board(run_.reply())) {
            outcome_.had_unread_screen = true;
            going_on_ = false;
        } else if (!asks_as_ever() && !board_in_view(now()) && !takes_another_move(now(), cell)) {
            lose_track();
        } else if (!has_found("own.not-opened")) {
            const Part part =
                expected[cell] == '0' && size_.has(cell, 1) ? Part::area_cells : Part::moves;
            show(add(part, {"own.not-opened", place_of(cell)}), expected, board_in_view(now()),
                 cell);
        }
    }

    void compare(Cell move, const Grid& expected, const Grid& board) {
        const int margin = game_.deal.is_sound() ? 0 : 2;
        const auto is_miscounted = [&](Cell cell) {
            return board.is_open(cell) && !shown_.is_open(cell) && !mines_.is_mine(cell) &&
                   size_.has(cell, margin) && board[cell] != '0' + count_around(mines_, cell);
        };
        const auto changed = size_.first_cell(
            [&](Cell cell) { return shown_.is_open(cell) && board[cell] != shown_[cell]; });
        const auto miscounted = is_miscounted(move) ? move : size_.first_cell(is_miscounted);
        const auto differs = size_.first_cell(
            [&](Cell cell) { return board.is_open(cell) != expected.is_open(cell); });
        player_.seen.push_back({mines_, shown_, move, board});
        counts_are_wrong_ = counts_are_wrong_ || miscounted;

        if (miscounted && !has_found("own.wrong-count")) {
            Sentence problem{"own.wrong-count", place_of(*miscounted)};
            problem.fillings.emplace_back("count", count_around(mines_, *miscounted));
            Finding& finding = add(miscounted == move ? Part::counts : Part::area_cells, problem);
            finding.detail = {is_visible(board[*miscounted]) ? "" : "own.invisible"};
            show(finding, expected, board, *miscounted);
        } else if (!counts_are_wrong_ && changed && !has_found("own.cell-changed")) {
            const Part part = expected[move] == '0' ? Part::area_cells : Part::counts;
            show(add(part, {"own.cell-changed", place_of(*changed)}), expected, board, *changed);
        } else if (!counts_are_wrong_ && !changed && differs && game_.deal.is_sound() &&
                   !has_found("own.wrong-area")) {
            // A wrong count would explain a wrong area, so only right ones get this far.
            Finding& finding = add(Part::area_cells, {"own.wrong-area", place_of(move)});
            finding.detail = {board.is_open(*differs) ? "own.should-be-hidden"
                                                      : "own.should-be-open",
                              place_of(*differs)};
            show(finding, expected, board, *differs);
        }
        going_on_ = !size_.first_cell([&](Cell cell) {
            return board.is_open(cell) ? mines_.is_mine(cell) : shown_.is_open(cell);
        });
    }

    Player& player_;
    const Game& game_;
    const Grid& mines_;
    Size size_;
    Run run_;
    Grid shown_;
    Cells moved_on_;
    std::set<std::string> refusals_; // the replies that were looked into
    std::size_t at_ = 0;
    bool had_bad_input_ = false;
    bool counts_are_wrong_ = false;
    bool area_ran_wild_ = false; // it may then have counted cells that do not exist
    bool going_on_ = true;
    Outcome outcome_;
};

} // namespace

Outcome play(Player& player, const Game& game) {
    return Round(player, game).play();
}

} // namespace sweep::player
