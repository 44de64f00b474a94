#include "player/checks.hpp"

#include "player/causes.hpp"
#include "player/own_answers.hpp"
#include "player/search.hpp"

#include <algorithm>

namespace sweep::player {
namespace {

constexpr int most_runs_of_a_slow_program = 100;

// A count that reads the wrong memory is one fault, though it may also be a bad index, or put a
// character on the board that makes it unreadable.
void blame_counts(Examination& exam) {
    Findings& findings = exam.result.findings;
    const bool spoils_board =
        std::any_of(findings.begin(), findings.end(),
                    [](const Finding& each) { return each.detail.key == "own.invisible"; });
    for (Finding& finding : findings) {
        if (finding.part == Part::moves && (finding.is_trouble || spoils_board) &&
            exam.has_missed(Part::counts)) {
            finding.part = Part::counts;
        }
    }
}

// So is an area that leaves the board and its array, unless its wrong cells have a known cause.
void blame_area(Findings& findings) {
    const bool has_odd_cells =
        std::any_of(findings.begin(), findings.end(), [](const Finding& each) {
            return each.part == Part::area_cells && each.mistake.empty();
        });
    for (Finding& finding : findings) {
        if (has_odd_cells && finding.part == Part::area_memory) {
            finding.part = Part::area_cells;
        }
    }
}

// A range test that refuses a row or column of the board keeps it out of the areas too.
void blame_edge(Findings& findings) {
    const auto refused = std::find_if(findings.begin(), findings.end(), [](const Finding& each) {
        return each.mistake == "edge-refused";
    });
    for (Finding& finding : findings) {
        if (refused != findings.end() && finding.part == Part::area_cells &&
            finding.detail.key == "own.should-be-open" &&
            !finding.expected->size().has(finding.marked, 1)) {
            finding.part = refused->part;
        }
    }
}

// A program that also wins too soon, or counts in the wrong memory, may well test for the win.
void doubt_missing_win(Findings& findings) {
    const auto is_other_sign = [](const Finding& each) {
        const bool at_good_move = criterion_of(each.part) != Criterion::input;
        return at_good_move && (each.is_trouble || each.problem.key == "own.ends-early");
    };
    const bool has_other_sign = std::any_of(findings.begin(), findings.end(), is_other_sign);
    for (Finding& finding : findings) {
        if (has_other_sign && finding.mistake == "win-never-seen") {
            finding.mistake.clear();
        }
    }
}

// Until a move has worked, a menu, a key or a board is only the player's guess. What holds all the
// same is how the program ran, and that it never asked for the input that the rules begin with.
void drop_guesses(Findings& findings, Player& player) {
    const Manner& manner = player.manner;
    const bool has_board = manner.reader && manner.reader->has_labels();
    const bool is_back_at_menu = manner.exit_key == player.rules.exit_key &&
                                 player.is_surely_at_menu(player.run(1, player.to_round()).reply());
    const bool is_courses_round =
        player.to_round() == Lines{player.rules.play_key} && (has_board || is_back_at_menu);
    std::erase_if(findings, [&](const Finding& finding) {
        const std::string& key = finding.problem.key;
        return !finding.is_trouble && key != "own.no-input" &&
               !(key == "own.no-move-read" && is_courses_round);
    });
}

void check_all(Examination& exam) {
    find_manner(exam.player);
    if (!exam.player.manner.notation) {
        find_taken_moves(exam.player);
    }
    check_start(exam);
    if (exam.player.manner.notation) {
        check_deals(exam);
    } else {
        drop_guesses(exam.result.findings, exam.player);
    }
    if (exam.deals.empty()) {
        return;
    }
    exam.result.reach = Reach::rounds;
    check_whole_rounds(exam);
    if (exam.player.rules.asks_for(Criterion::area)) {
        check_areas(exam);
    }
    if (exam.player.rules.asks_for(Criterion::input)) {
        check_bad_moves(exam, Deal(exam.deals[0]));
    }
}

} // namespace

Result check_program(Player& player) {
    Examination exam(player);
    Findings& findings = exam.result.findings;
    try {
        check_all(exam);
        drop_what_answers_chose(player, findings);
    } catch (const TooSlow&) {
        // The time may also have gone on very many games, as on a large board.
        const bool is_slow = player.launcher.runs_started < most_runs_of_a_slow_program;
        exam.result.reach = std::min(exam.result.reach, is_slow ? Reach::nothing : Reach::board);
        exam.result.ran_out_of_time = true;
        player.launcher.cpu_used = 0;
        if (is_slow) {
            findings.push_back({Part::choice, {"own.too-slow"}, exam.start({})});
        }
    }
    for (Finding& finding : findings) {
        if (!player.manner.hides_areas || criterion_of(finding.part) != Criterion::area) {
            name_cause(finding, player.seen);
        }
    }
    blame_counts(exam);
    blame_edge(findings);
    blame_area(findings);
    doubt_missing_win(findings);
    std::stable_sort(
        findings.begin(), findings.end(),
        [](const Finding& one, const Finding& other) { return one.part < other.part; });
    return exam.result;
}

} // namespace sweep::player
