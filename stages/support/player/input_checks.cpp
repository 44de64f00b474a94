// Moves that must be refused, and input that ends.
#include "player/checks.hpp"
#include "player/plans.hpp"

#include <algorithm>

namespace sweep::player {
namespace {

// A program that leaves the round at a bad move may well have noticed it. One that takes such moves
// for good ones ends later, when it has counted enough of them.
bool leaves_at_once(const Finding& finding) {
    if (finding.problem.key != "own.ends-early" || !finding.game) {
        return false;
    }
    const Steps& steps = finding.game->steps;
    const auto is_repeat = [](const Step& step) { return step.kind == Step::repeat; };
    return steps.back().kind == Step::off_board ||
           (is_repeat(steps.back()) && std::count_if(steps.begin(), steps.end(), is_repeat) == 1);
}

// What goes wrong with the bad moves, and not without them, is their doing.
void check_refusals(Examination& exam, const Game& game, Part part,
                    const std::function<const char*(const Finding&)>& name) {
    Game proper = game;
    std::erase_if(proper.steps, [](const Step& step) { return step.kind != Step::open; });
    std::optional<Findings> anyway;
    exam.check_game(game, [&](Finding& finding) {
        if (!finding.follows_bad_input) {
            return;
        }
        if (finding.part != part) {
            anyway = anyway ? anyway : play(exam.player, proper).findings;
            if (has_problem(*anyway, finding.problem.key)) {
                return;
            }
            finding.part = part;
            finding.detail = after_bad_input(part);
        }
        finding.mistake = leaves_at_once(finding) ? "" : name(finding);
    });
}

// A test with a wrong limit still stops the numbers that are far off the board. An endless loop or
// recursion may be how the program refuses them.
bool lets_through(Examination& exam, const Deal& deal, const Steps& far_moves) {
    const Findings findings = play(exam.player, game_of(deal, {far_moves})).findings;
    return std::any_of(findings.begin(), findings.end(), [](const Finding& finding) {
        const bool is_endless =
            finding.reply.end == Reply::spins || runs_out_of_room(finding.fault);
        return finding.follows_bad_input && !is_endless &&
               (finding.part == Part::too_large || finding.part == Part::too_small);
    });
}

// A first move that is made safe often has code of its own, with no test of the range.
void check_first_move(Examination& exam, const Deal& deal, const Steps& bad_moves, Part part) {
    if (bad_moves.empty() || exam.has_missed(part)) {
        return;
    }
    exam.check([&] {
        const auto trouble = trouble_in(exam.player.begin_on(deal, bad_moves[0].cell), part);
        return trouble ? Findings{*trouble} : Findings{};
    });
}

} // namespace

void check_bad_moves(Examination& exam, const Deal& deal) {
    const bool has_mines = deal.mines.count('1') > 0;
    const Size size = deal.mines.size();
    const Steps numbers = numbers_of(deal);
    const Steps zeros = has_mines ? zeros_of(deal) : Steps{};
    const auto number = [&](std::size_t index) {
        return index < numbers.size() ? Steps{numbers[index]} : Steps{};
    };

    // A cell that counts twice may show only in a win that comes too soon. The program may count
    // its array's border among the cells to open.
    const auto repeat = [](const Finding& finding) {
        return finding.problem.key == "own.ends-early" ? "repeat-move-allowed" : "";
    };
    const auto again_and_again = [&](Cell cell) {
        return Steps(Size{size.rows + 2, size.cols + 2}.cells(), {Step::repeat, cell});
    };
    if (deal.opening) {
        check_refusals(exam, game_of(deal, {again_and_again(*deal.opening), number(0)}),
                       Part::repeat, repeat);
    }
    if (!zeros.empty()) {
        check_refusals(
            exam, game_of(deal, {{zeros[0]}, again_and_again(zeros[0].cell), number(0), number(1)}),
            Part::repeat, repeat);
    }

    // So may a move into the border. Their number is odd, in case a refusal swallows the next line.
    Steps too_large{{Step::off_board, {size.rows + 1, size.cols + 1}}};
    Steps too_small{{Step::off_board, {0, 3}}};
    for (int along = 2; along <= std::min(size.rows, size.cols); along += 3) {
        too_large.insert(too_large.end(), {{Step::off_board, {size.rows + 1, along}},
                                           {Step::off_board, {along, size.cols + 1}}});
        too_small.insert(too_small.end(),
                         {{Step::off_board, {0, along}}, {Step::off_board, {along, 0}}});
    }
    Steps far_above;
    Steps far_below;
    for (const int far : {99, 1'000'000}) {
        far_above.insert(far_above.end(),
                         {{Step::off_board, {far, 3}}, {Step::off_board, {3, far}}});
        far_below.insert(far_below.end(),
                         {{Step::off_board, {-far, 3}}, {Step::off_board, {3, -far}}});
    }
    // Where two digits are joined, "210" may well be read as the move "21".
    const Notation& notation = *exam.player.manner.notation;
    const auto is_unclear = [&](const Step& step) {
        return notation.between.empty() && !notation.has_letters() &&
               notation.words_for(step.cell).size() > 2;
    };
    for (Steps* steps : {&too_large, &too_small, &far_above, &far_below}) {
        std::erase_if(*steps, is_unclear);
    }
    // Areas alone do not prove where the numbers begin, and no deal has confirmed it.
    if (!has_mines && exam.player.manner.opens_cells) {
        too_large.clear();
        too_small.clear();
    }
    const auto no_upper_limit = [&](const Finding&) {
        return lets_through(exam, deal, far_above) ? "range-not-checked" : "";
    };
    const auto no_lower_limit = [&](const Finding& finding) {
        return !lets_through(exam, deal, far_below) ? ""
               : exam.has_missed(Part::too_large)   ? no_upper_limit(finding)
                                                    : "lower-bound-missing";
    };
    check_refusals(exam, game_of(deal, {too_large, far_above, zeros, numbers}), Part::too_large,
                   no_upper_limit);
    check_refusals(exam, game_of(deal, {too_small, far_below, zeros, numbers}), Part::too_small,
                   no_lower_limit);
    check_first_move(exam, deal, too_large, Part::too_large);
    check_first_move(exam, deal, too_small, Part::too_small);

    const auto misread = [](const Finding& finding) {
        return finding.reply.end == Reply::spins          ? "bad-line-not-skipped"
               : finding.problem.key == "own.not-refused" ? "input-failure-ignored"
                                                          : "";
    };
    // In a move, a letter may stand for an action. The letters go where its numbers belong.
    const auto letters = [&](const std::string& first, const std::string& second) {
        const std::string line =
            notation.before + first + notation.between + second + notation.after;
        return Steps{{Step::letters, {}, notation.takes_two_lines() ? second : line}};
    };
    check_refusals(
        exam,
        game_of(deal, {letters("z", "x"), number(0), letters("3", "z"), number(1), number(2)}),
        Part::letters, misread);
    exam.check_game(game_of(deal, {{{Step::end_of_input}}}));
    if (has_mines) {
        exam.check([&] {
            return trouble_at_end_of_input(exam.player.run(deal.number, exam.quick_loss(deal)));
        });
    }
}

} // namespace sweep::player
