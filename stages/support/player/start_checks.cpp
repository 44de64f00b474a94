// The menu, the first board and the first move, and how they differ from the course's.
#include "player/checks.hpp"
#include "player/search.hpp"

#include <algorithm>

namespace sweep::player {
namespace {

Findings first_menu(Examination& exam) {
    const Manner& manner = exam.player.manner;
    const Rules& rules = exam.player.rules;
    Run run = exam.start(manner.to_menu);
    const auto trouble = trouble_in(run, Part::choice);
    if (run.reply().end != Reply::waits) {
        return {trouble.value_or(Finding(Part::choice, {"own.no-input"}, run))};
    }
    exam.result.reach = std::max(exam.result.reach, Reach::menu);
    Findings findings = trouble ? Findings{*trouble} : Findings{};
    if (const Lines& arguments = exam.player.launcher.arguments; !arguments.empty()) {
        findings.push_back({Part::keys, {"own.arguments", {{"words", join(arguments, " ")}}}, run});
    }
    if (!manner.has_menu) {
        findings.push_back({Part::choice, {"own.menu-missing"}, run});
        findings.push_back({Part::exit, {"own.exit-missing"}, run});
        return findings;
    }
    if (exam.start({}).reply().is_blank() && run.reply().is_blank()) {
        findings.push_back({Part::choice, {"own.silent"}, run});
    }
    const std::string& play_key = manner.from_menu[0];
    if (play_key != rules.play_key &&
        !BoardReader::learn(exam.start(manner.to_menu + Lines{rules.play_key}).reply().text)) {
        findings.push_back({Part::keys,
                            {"own.play-key", {{"key", play_key}}},
                            exam.start(manner.to_menu + Lines{play_key})});
    }
    run.type(rules.exit_key);
    if (const auto on_leaving = trouble_in(run, Part::exit)) {
        findings.push_back(*on_leaving);
    } else if (manner.exit_key.empty()) {
        findings.push_back({Part::exit, {"own.no-exit"}, run});
    } else if (manner.exit_key != rules.exit_key) {
        findings.push_back({Part::keys, {"own.exit-key", {{"key", manner.exit_key}}}, run});
    }
    return findings;
}

// That misleads the player more than no board does. One with the mines counts under rule 6.
bool draws_wrong_board(const Player& player, const Reply& reply) {
    if (!player.manner.reader) {
        return false;
    }
    const std::vector<Grid> boards = player.boards_left_on_screen(reply);
    return std::any_of(boards.begin(), boards.end(),
                       [](const Grid& board) { return board.count('1') == 0; });
}

Findings first_board(Examination& exam) {
    const Manner& manner = exam.player.manner;
    const Rules& rules = exam.player.rules;
    const Run run = exam.start(exam.player.to_round());
    const auto trouble = trouble_in(run, Part::first_board);
    Findings findings = trouble ? Findings{*trouble} : Findings{};
    const auto add = [&](Part part, const Sentence& problem) {
        findings.emplace_back(part, problem, run).expected = Grid(rules.size);
    };
    if (trouble && run.reply().end != Reply::waits) {
        return findings;
    }
    if (const auto odd = manner.odd_first_board) {
        add(Part::first_board,
            {"own.odd-first-board", {{"drawn-rows", odd->rows}, {"drawn-cols", odd->cols}}});
    } else if (!manner.reader || !manner.has_first_board) {
        add(draws_wrong_board(exam.player, run.reply()) ? Part::drawing : Part::first_board,
            {"own.no-board"});
        return findings;
    }
    exam.result.reach = std::max(exam.result.reach, Reach::board);
    if (!manner.notation) {
        return findings; // what looks like a board may be none
    }
    const Size drawn = manner.reader->size();
    const Size printed = manner.reader->printed_size();
    const std::vector<Filling> size{{"drawn-rows", drawn.rows}, {"drawn-cols", drawn.cols}};
    if (printed != drawn) {
        add(Part::first_board,
            {"own.drawn-long", {{"drawn-rows", printed.rows}, {"drawn-cols", printed.cols}}});
    }
    if (drawn != manner.size) {
        add(Part::drawing, {"own.drawn-short", size});
    } else if (drawn != rules.size) {
        add(Part::size, {printed == drawn ? "own.board-size" : "own.played-size", size});
    }
    const std::string symbol = exam.player.readable(manner.reader->hidden_symbol());
    if (manner.reader->hides_by_blanks() || manner.reader->hidden_symbol()[0] == '\0') {
        add(Part::look, {"own.hidden-blank"});
    } else if (symbol != rules.hidden_symbol) {
        const bool is_printable = symbol != "?" || manner.reader->hidden_symbol() == "?";
        add(Part::look,
            {is_printable ? "own.hidden-symbol" : "own.hidden-other", {{"symbol", symbol}}});
    }
    // Labels that agree with the moves are no second difference.
    const int first = manner.notation->first;
    if (!manner.reader->numbers_rows_from(1) && !manner.reader->numbers_rows_from(first)) {
        add(Part::look, {"own.row-numbers"});
    }
    if (!manner.reader->numbers_columns_from(1) && !manner.reader->numbers_columns_from(first)) {
        add(Part::look, {"own.no-header"});
    }
    return findings;
}

Findings first_move(Examination& exam) {
    Player& player = exam.player;
    const auto& notation = player.manner.notation;
    const auto& reader = player.manner.reader;
    const Cell cell = first_moves(reader ? reader->size() : player.rules.size)[0];
    Run run = exam.start(player.to_round());
    if (run.reply().end != Reply::waits || player.is_at_menu(run.reply())) {
        return trouble_in(run, Part::moves) ? Findings{}
                                            : Findings{{Part::moves, {"own.no-move-read"}, run}};
    }
    const std::string words = notation.value_or(Notation{}).words_for(cell);
    run.type(words);
    if (!notation) {
        const auto trouble = trouble_in(run, Part::moves);
        return trouble ? Findings{*trouble} : Findings{};
    }
    // A word for the action, or a line for each number, is no difference.
    const std::string key = notation->has_letters()     ? "own.lettered"
                            : notation->column_first    ? "own.column-first"
                            : notation->first == 0      ? "own.from-zero"
                            : notation->between == ","  ? "own.comma"
                            : notation->between.empty() ? "own.joined"
                                                        : "";
    if (key.empty()) {
        return {};
    }
    Finding finding(Part::notation, {key, place_of(cell)}, run,
                    key == "own.column-first" ? "rows-cols-swapped" : "");
    finding.problem.fillings.emplace_back("words", replaced(words, "\n", " "));
    finding.detail = {notation->first == 0 && key != "own.from-zero" ? "own.from-zero" : ""};
    return {finding};
}

Findings late_answer(Examination& exam) {
    Player& player = exam.player;
    Run run = exam.start({});
    for (const std::string& line : player.to_round()) {
        if (run.type(line).reads_ahead) {
            return {{Part::choice, {"own.reads-ahead"}, run}};
        }
    }
    const bool is_late = run.type(player.words_for(first_moves(player.manner.size)[0])).reads_ahead;
    return is_late ? Findings{{Part::moves, {"own.reads-ahead"}, run}} : Findings{};
}

Findings cut_board(Examination& exam) {
    Player& player = exam.player;
    const BoardReader& reader = *player.manner.reader;
    for (const Cell cell : first_moves(reader.size())) {
        const Run run = exam.start(player.to_round() + Lines{player.words_for(cell)});
        for (const PrintedBoard& board : reader.boards(run.reply().text)) {
            const Size drawn = board.drawn;
            if (drawn != reader.printed_size()) {
                Sentence problem{"own.drawn-to-move", place_of(cell)};
                problem.fillings.emplace_back("drawn-rows", drawn.rows);
                problem.fillings.emplace_back("drawn-cols", drawn.cols);
                return {{Part::drawing, problem, run}};
            }
        }
    }
    return {};
}

Findings other_choice(Examination& exam, const std::string& choice, Part part) {
    Player& player = exam.player;
    const bool letters = part == Part::letters;
    const Run run = exam.start(player.manner.to_menu + Lines{choice});
    const Reply& reply = run.reply();
    if (auto trouble = trouble_in(run, part)) {
        trouble->mistake = letters && reply.end == Reply::spins ? "bad-line-not-skipped" : "";
        return {*trouble};
    }
    const bool asks_again =
        reply.end == Reply::waits && !reply.is_blank() && !player.starts_round(reply);
    if (!player.manner.notation ||
        (asks_again && (player.is_at_menu(reply) || player.way_to_round(run)))) {
        return {};
    }
    // A menu that leaves at any unknown word has read that word.
    const bool exits_at_number =
        exam.start(player.manner.to_menu + Lines{player.rules.unused_key()}).reply().end ==
        Reply::exited;
    return {{part,
             {letters ? "own.menu-letters" : "own.menu-not-again", {{"choice", choice}}},
             run,
             reply.end == Reply::exited && !exits_at_number ? "input-failure-ignored" : ""}};
}

} // namespace

void check_start(Examination& exam) {
    const Manner& manner = exam.player.manner;
    const Rules& rules = exam.player.rules;
    exam.check([&] { return first_menu(exam); });
    if (exam.result.reach == Reach::nothing) {
        return;
    }
    exam.check([&] { return first_board(exam); });
    exam.check([&] { return first_move(exam); });
    if (manner.notation) {
        exam.check([&] { return late_answer(exam); });
    }
    if (manner.notation && manner.reader->may_be_cut) {
        exam.check([&] { return cut_board(exam); });
    }
    if (!manner.has_menu) {
        return;
    }
    exam.check([&] { return other_choice(exam, rules.unused_key(), Part::choice); });
    if (rules.asks_for(Criterion::input)) {
        exam.check([&] { return other_choice(exam, "zz", Part::letters); });
        exam.check([&] { return trouble_at_end_of_input(exam.start(manner.to_menu)); });
    }
}

} // namespace sweep::player
