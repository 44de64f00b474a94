// The checks of stage 07. Read them if you like, but do not edit them.
//
// They play on one row of three cells, with a mine in the middle: "1 1" and "1 3" win, and
// "1 2" loses. They never ask for particular words.
#include "game_loop.hpp"
#include "scripted_game.hpp"

namespace {

ScriptedGame round_of(Lines lines, const char* last_line_end = "\n") {
    return {"play_round(in, out, table)", play_round, std::move(lines), last_line_end};
}

ScriptedGame menu_of(Lines lines) {
    return {"run_menu(in, out, table)", run_menu, std::move(lines)};
}

// The line, counted from 1, was played as a move.
bool played(const ScriptedGame& game, std::size_t line) {
    return !game.replies[line].events.empty();
}

// The message that answers the line. Both games begin with an ordinary move, to compare with.
Lines message_for(const std::string& line) {
    return round_of({"1 3", "f 1 1", line, "1 2"}).words_beyond(3, 1);
}

Lines verdict_for(const std::string& last_move) {
    return round_of({"1 1", last_move}).words_beyond(2, 1);
}

// What became of each line. Two right answers differ in their words, but not in this.
Trial try_session(const Lines& lines) {
    const ScriptedGame game = menu_of(lines);
    Trial trial = game.trial;
    trial.answer.text = "";
    for (std::size_t line = 1; line <= game.lines_read; ++line) {
        Lines events = game.replies[line].events;
        if (game.shows(line, "[mines")) {
            events.emplace_back("show_mines");
        }
        *trial.answer.text += string_literal(lines[line - 1]) + ": " + join(events, " ") + '\n';
    }
    return trial;
}

} // namespace

TEST_CASE("a round shows the board and asks for a move") {
    const ScriptedGame game = round_of({"1 2"});
    game.expect(!game.words(0).empty(), {"loop.no-prompt"});
    blame_if(game.trial.printed() && game.words(1).empty(), "wrong-stream");
    game.expect(game.shows(0, "[board ***]"), {"loop.no-board"});
    blame_if(game.trial.printed() && contains(game.trial.scene.prints, "[board"), "wrong-stream");
}

TEST_CASE("a move is played, and the board is shown again") {
    const ScriptedGame game = round_of({"1 3", "1 2"});
    game.expect(game.replies[1].events == Lines{"take_turn(1, 3)"}, {"loop.not-played"});
    game.expect(game.shows(1, "[board **1]"), {"loop.no-new-board"});
}

TEST_CASE("a round stops when the input ends") {
    const ScriptedGame game = round_of({"1 1"}, ""); // the last line has no '\n'
    game.expect(played(game, 1), {"loop.not-played"});
    blame_if(game.trial.never_ended() && game.input_ended, "spins-at-end-of-input");
}

TEST_CASE("a bad line is skipped") {
    for (const char* bad : {"x", "", "1", "1 3 5"}) {
        const ScriptedGame game = round_of({"1 1", bad, "1 3"});
        const bool skipped = !game.replies[2].tried_a_cell && played(game, 3);
        game.expect(skipped, {"loop.bad-line", {{"line", string_literal(bad)}}});
        blame_if(played(game, 1) && game.lines_read >= 2 && !skipped, "bad-line-not-skipped");
    }
}

TEST_CASE("the mines stay secret until the game is over") {
    const ScriptedGame game = round_of({"9 9", "1 1", "1 1"});
    const bool shown = contains(*game.trial.answer.text, "[mines");
    game.expect(!shown, {"loop.mines-early"});
    blame_if(game.lines_read == 3, "mine-layout-shown");
    game.expect(played(game, 2), {"loop.not-played"});
}

TEST_CASE("a win and a loss end the round, and show the mines") {
    for (const char* last_move : {"1 3", "1 2"}) {
        const ScriptedGame game = round_of({"1 1", last_move, "one line too many"});
        game.expect(played(game, 2), {"loop.not-played"});
        game.expect(game.lines_read == 2, {"loop.goes-on"});
        game.expect(game.shows(2, "[mines"), {"loop.no-mines"});
    }
}

TEST_CASE("the round says whether it was won or lost") {
    for (const char* last_move : {"1 3", "1 2"}) {
        const ScriptedGame game = round_of({"1 1", last_move});
        game.expect(played(game, 2), {"loop.not-played"});
        game.expect(!verdict_for(last_move).empty(), {"loop.no-verdict"});
        blame_if(!game.input_ended, "verdict-missing");
        game.expect(verdict_for("1 3") != verdict_for("1 2"), {"loop.same-verdict"});
        blame_if(!game.input_ended, "verdict-missing");
    }
}

TEST_CASE("each refused line has a message of its own") {
    const Lines refused = {"x", "9 9", "1 3", "1 1"}; // bad, off the board, open, flagged
    for (const std::string& line : refused) {
        const ScriptedGame game = round_of({"1 3", "f 1 1", line, "1 2"});
        const std::string typed = string_literal(line);
        game.expect(!message_for(line).empty(), {"loop.no-message", {{"line", typed}}});
        for (const std::string& other : refused) {
            game.expect(other == line || message_for(other) != message_for(line),
                        {"loop.same-message", {{"line", typed}, {"other", string_literal(other)}}});
        }
    }
}

TEST_CASE("a command goes to the table, and may end the game") {
    const ScriptedGame game = round_of({"1 3", "f 1 1", "finish", "one line too many"});
    game.expect(played(game, 2), {"loop.no-command"});
    game.expect(game.shows(2, "[board F*1]"), {"loop.no-new-board"});
    game.expect(game.words_beyond(2, 1) != message_for("x"), {"loop.command-refused"});
    game.expect(game.lines_read == 3, {"loop.goes-on"});
    game.expect(game.shows(3, "[mines"), {"loop.no-mines"});

    const ScriptedGame won = round_of({"1 1", "finish"});
    won.expect(!verdict_for("finish").empty() && verdict_for("finish") != verdict_for("1 2"),
               {"loop.no-win-by-command"});
}

TEST_CASE("the menu is shown, and 0 leaves it" * easy) {
    const ScriptedGame game = menu_of({"0", "one line too many"});
    game.expect(!game.words(0).empty(), {"loop.no-menu"});
    blame_if(game.trial.printed(), "wrong-stream");
    game.expect(game.lines_read == 1, {"loop.no-exit"});
}

TEST_CASE("the menu stops when the input ends") {
    for (const Lines& lines : {Lines{}, Lines{"1", "1 1"}}) {
        const ScriptedGame game = menu_of(lines);
        game.expect(game.input_ended, {"loop.left-early"});
        blame_if(game.trial.never_ended() && game.input_ended, "spins-at-end-of-input");
    }
}

TEST_CASE("1 plays a round, on a new board each time") {
    const ScriptedGame game = menu_of({"1", "1 2", " 1 \r", "1 1", "1 3", "0"});
    game.expect(played(game, 2), {"loop.no-round"});
    game.expect(game.table.deals >= 2, {"loop.no-deal", {{"deals", game.table.deals}}});
    blame_if(game.shows(3, "[board") || game.shows(3, "[mines"), "same-board-every-round");
    game.expect(played(game, 4) && played(game, 5), {"loop.no-round"});
}

TEST_CASE("any other choice gets a message, and the menu again") {
    for (const char* choice : {"x", "2", "10", ""}) {
        const ScriptedGame game = menu_of({choice, "0"});
        const Sentence problem{"loop.bad-choice", {{"line", string_literal(choice)}}};
        game.expect(game.lines_read == 2 && !game.shows(1, "[board"), problem);
        blame_if(game.lines_read == 1 && choice[0] == 'x', "bad-line-not-skipped");
        game.expect(!game.words_beyond(1, 0).empty(), problem);
    }
}

TEST_CASE("many sessions, with all kinds of lines" * against_reference) {
    const Lines choices = {"1",   "1",    "1 1", "1 2", "1,3",   " 1 3\r", "3 1", "0 0",
                           "1 4", "-1 2", "x",   "",    "f 1 1", "finish", "0"};
    Random& random = seeded_random();
    for (int run = 0; run < 200; ++run) {
        Lines lines{"1"};
        for (int count = 0; count <= run / 10; ++count) {
            lines.push_back(choices[random.below(static_cast<int>(choices.size()))]);
        }
        same_as_reference([&] { return try_session(lines); });
    }

    Lines long_round(120, "9 9");
    long_round.front() = "1";
    long_round.back() = "1 2";
    same_as_reference([&] { return try_session(long_round); });
}
