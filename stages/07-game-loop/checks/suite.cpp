// The checks of stage 07. Read them if you like, but do not edit them.
//
// They never ask for particular words. They play on a board of 9 x 9, on which
//
//     "2 2" is a mine          "4 4" is open already     "hint" is a command
//     "3 3" wins the game      "5 5" has a flag          "finish" is one that wins
//     any other cell is safe   "99 99" is off the board  "explode" is one that loses
#include "scripts.hpp"
#include "wording.hpp"

TEST_SUITE("plays moves and commands") {
    TEST_CASE("a round begins by showing the board" * easy) {
        const ScriptedGame game = round_of({});

        CHECK(game.holds(game.at_first().showed_board, "loop.no-board"));
    }

    TEST_CASE("a move is played, and the board is shown again") {
        const ScriptedGame game = round_of({"1 3"});

        CHECK(game.holds(game.after(1).actions == Lines{"take_turn(1, 3)"}, "loop.not-played"));
        CHECK(game.holds(game.after(1).showed_board, "loop.no-new-board"));
    }

    TEST_CASE("a command goes to the table, and the board is shown again" * easy) {
        const ScriptedGame game = round_of({"hint"});

        CHECK(game.holds(game.after(1).actions == Lines{"hint"}, "loop.no-command"));
        CHECK(game.holds(game.after(1).showed_board, "loop.no-new-board"));
    }

    TEST_CASE("every move and command of a long round is played") {
        for (const int moves : {2, 3, 5, 8, 20, 70}) {
            Lines lines;
            Lines actions;
            for (const Cell cell : any_safe_cells(moves)) {
                lines.push_back(typed(cell));
                actions.push_back(call_text("take_turn(", cell.row, cell.col));
                if (seeded_random().below(4) == 0) {
                    lines.emplace_back("hint");
                    actions.emplace_back("hint");
                }
            }
            const ScriptedGame game = round_of(lines);

            for (std::size_t line = 1; line <= lines.size(); ++line) {
                const Reply& reply = game.after(line);
                CHECK(
                    game.holds(reply.actions == Lines{actions[line - 1]}, "loop.not-played", line));
                CHECK(game.holds(reply.showed_board, "loop.no-new-board", line));
            }
        }
    }
}

TEST_SUITE("skips what it refuses") {
    TEST_CASE("a bad line is skipped") {
        for (const char* bad : {"x", "", "1", "1 3 5"}) {
            const ScriptedGame game = round_of({"1 1", bad, "6 6"});
            const bool gave_mines_away = game.after(2).showed_mines && !game.after(1).showed_mines;

            CHECK(game.holds(!game.after(2).tried_a_cell, "loop.bad-line", 2));
            CHECK(game.holds(!gave_mines_away, "loop.mines-early", 2));
            CHECK(game.holds(game.after(3).tried_a_cell, "loop.next-line-lost"));
        }
    }

    TEST_CASE("a refused cell is not played") {
        for (const char* refused : {"99 99", "4 4", "5 5"}) {
            const ScriptedGame game = round_of({refused, "1 1"});

            CHECK(game.holds(!game.after(1).played_after_refusing, "loop.played-anyway", 1));
            CHECK(game.holds(game.after(2).tried_a_cell, "loop.next-line-lost"));
        }
    }

    TEST_CASE("the round goes on after any number of refusals") {
        for (const int refusals : {2, 3, 5, 10, 120}) {
            Lines lines = any_opening();
            const std::size_t first = lines.size() + 1;
            for (int count = 0; count < refusals; ++count) {
                lines.push_back(seeded_random().below(2) == 0 ? any_bad_line()
                                                              : any_refused_cell());
            }
            lines.emplace_back("1 1");
            const ScriptedGame game = round_of(lines);

            for (std::size_t line = first; line < lines.size(); ++line) {
                CHECK(game.holds(game.after(line).actions.empty(), "loop.played-anyway", line));
            }
            CHECK(game.holds(game.at_last().tried_a_cell, "loop.next-line-lost"));
            CHECK(game.holds(game.at_last().actions == round_of({"1 1"}).at_last().actions,
                             "loop.next-line-lost"));
        }
    }
}

TEST_SUITE("prompts, and says why") {
    TEST_CASE("a round asks for each move, and the menu for a choice" * easy) {
        const ScriptedGame round = round_of({"1 1"});
        const ScriptedGame menu = menu_of({});

        CHECK(round.holds(!words_of(round.at_first()).empty(), "loop.no-prompt", 0));
        CHECK(round.holds(!words_of(round.after(1)).empty(), "loop.no-prompt"));
        CHECK(menu.holds(!words_of(menu.at_first()).empty(), "loop.no-menu"));
    }

    TEST_CASE("the board and the mines are printed to `out`" * easy) {
        const ScriptedGame game = round_of({"hint", "1 1", "2 2"});

        for (std::size_t line = 0; line <= 3; ++line) {
            const Reply& reply = game.after(line);
            const bool has_board = !reply.showed_board || contains(reply.screen, board_picture);
            const bool has_mines = !reply.showed_mines || contains(reply.screen, mines_picture);
            CHECK(game.holds(has_board && has_mines, "loop.not-to-out", line));
        }
    }

    TEST_CASE("each refused line has a message of its own") {
        for (const Lines& before : {Lines{}, Lines{"6 6"}, any_opening()}) {
            const Exchange refusals[] = {Exchange("x", before), Exchange("99 99", before),
                                         Exchange("4 4", before), Exchange("5 5", before)};
            for (const Exchange& one : refusals) {
                CHECK(one.has_a_message("loop.no-message"));
                for (const Exchange& other : refusals) {
                    CHECK((&one == &other || one.differs_from(other, "loop.same-message")));
                }
            }
        }
    }

    TEST_CASE("a refused cell gets one message, not two" * easy) {
        const Exchange refusals[] = {Exchange("99 99"), Exchange("4 4"), Exchange("5 5")};
        for (const Exchange& one : refusals) {
            for (const Exchange& other : refusals) {
                CHECK(one.stops_before(other, "loop.two-messages"));
            }
        }
    }

    TEST_CASE("a command is not called a bad line" * easy) {
        const Exchange command("hint");
        const Exchange bad_line("x");

        if (!command.game.at_last().actions.empty() && bad_line.message.is_there()) {
            CHECK(command.differs_from(bad_line, "loop.command-refused"));
        }
    }
}

TEST_SUITE("ends with the verdict") {
    TEST_CASE("the mines stay secret until the game is over" * easy) {
        Lines lines = any_opening();
        lines.insert(lines.end(), {"99 99", "1 1", "1 1", "5 5", "hint"});
        const ScriptedGame game = round_of(lines);

        for (std::size_t line = 0; line <= lines.size(); ++line) {
            CHECK(game.holds(!game.after(line).showed_mines, "loop.mines-early", line));
        }
    }

    TEST_CASE("a win and a loss end the round, and show the mines") {
        for (int run = 0; run < 5; ++run) {
            for (const char* last_line : {"3 3", "2 2", "finish", "explode"}) {
                Lines lines = run == 0 ? Lines{} : any_opening();
                lines.emplace_back(last_line);
                const ScriptedGame game = round_of(lines);

                CHECK(game.holds(!game.at_last().actions.empty(), "loop.not-played"));
                CHECK(game.holds(!game.asked_for_more, "loop.goes-on"));
                CHECK(game.holds(game.at_last().showed_mines, "loop.no-mines"));
            }
        }
    }

    TEST_CASE("the round says whether it was won or lost") {
        for (const Lines& before : {Lines{"6 6"}, Lines{}, any_opening()}) {
            const Exchange win("3 3", before);
            const Exchange loss("2 2", before);

            CHECK(win.has_a_message("loop.no-verdict"));
            CHECK(loss.has_a_message("loop.no-verdict"));
            CHECK(win.differs_from(loss, "loop.same-verdict"));
        }
    }

    TEST_CASE("the round gives one verdict, not both" * easy) {
        const Exchange win("3 3", {"6 6"});
        const Exchange loss("2 2", {"6 6"});

        if (win.message.differs_from(loss.message)) {
            CHECK(loss.leaves_out(win, "loop.win-after-loss"));
            CHECK(win.leaves_out(loss, "loop.loss-after-win"));
        }
    }

    TEST_CASE("a game that a command ends gets its verdict too") {
        const Exchange win("finish", {"6 6"});
        const Exchange loss("explode", {"6 6"});

        CHECK(win.has_a_message("loop.no-verdict"));
        CHECK(loss.has_a_message("loop.no-verdict"));
        CHECK(win.differs_from(Exchange("2 2", {"6 6"}), "loop.wrong-verdict-by-command"));
        CHECK(loss.differs_from(Exchange("3 3", {"6 6"}), "loop.wrong-verdict-by-command"));
        CHECK(win.differs_from(loss, "loop.wrong-verdict-by-command"));
    }
}

TEST_SUITE("runs the menu") {
    TEST_CASE("0 leaves the menu" * easy) {
        for (const char* choice : {"0", " 0\t\r"}) {
            const ScriptedGame game = menu_of({choice});

            CHECK(game.holds(game.lines_read == 1 && !game.asked_for_more, "loop.no-exit"));
        }
    }

    TEST_CASE("1 plays a round, on a new board each time") {
        const std::string end = line_that_ends_a_round();
        const ScriptedGame game = menu_of({"1", end, " 1 \r", end, "1", end});

        for (std::size_t line = 1; line <= 5; line += 2) {
            const bool dealt = has_dealt(game.after(line - 1)) || has_dealt(game.after(line));
            const Reply& move = game.after(line + 1);
            CHECK(game.holds(game.lines_read >= line, "loop.left-early", line));
            CHECK(game.holds(dealt, "loop.no-deal", line));
            CHECK(
                game.holds(move.tried_a_cell || !move.actions.empty(), "loop.no-round", line + 1));
        }
        CHECK(game.holds(game.asked_for_more, "loop.left-early"));
    }

    TEST_CASE("any other choice starts no round, and the menu goes on") {
        for (const char* choice : {"x", "2", "10", "", "1 1", "0 0", "-1", "1x"}) {
            const ScriptedGame game = menu_of({choice, "0"});
            const bool went_on = game.lines_read == 2 && !game.asked_for_more;

            CHECK(game.holds(went_on && !game.after(1).showed_board, "loop.bad-choice", 1));
        }
    }

    TEST_CASE("only a bad choice gets a message, and the menu comes back" * easy) {
        const std::string end = line_that_ends_a_round();
        const ScriptedGame game = menu_of({"x", "1", end, "0"});
        const Message complaint(game.after(1), game.at_first());
        if (words_of(game.at_first()).empty()) {
            return; // there is no menu, which another suite reports
        }

        for (const char* choice : {"x", "2", "10", ""}) {
            const ScriptedGame bad = menu_of({choice});
            CHECK(bad.holds(Message(bad.after(1), bad.at_first()).is_there(), "loop.bad-choice"));
        }
        for (const std::size_t line : {2, 3, 4}) {
            CHECK(game.holds(!complaint.is_said_in(game.after(line)), "loop.choice-refused", line));
        }
        const Message menu(game.after(3), round_of({end}).at_last());
        CHECK(game.holds(menu.is_there(), "loop.menu-once", 3));
    }

    TEST_CASE("any run of choices is followed, until 0") {
        const std::string end = line_that_ends_a_round();
        for (int choices = 1; choices <= 12; ++choices) {
            Lines lines;
            for (int count = 0; count < choices; ++count) {
                lines.push_back(any_of({"1", "\t1", "1 ", "x", "", "3", "hint"}));
                if (trimmed(lines.back()) == "1") {
                    lines.push_back(end);
                }
            }
            lines.emplace_back("0");
            const ScriptedGame game = menu_of(lines);

            for (std::size_t line = 1; line <= lines.size(); ++line) {
                const Reply& reply = game.after(line);
                const bool played = reply.tried_a_cell || reply.actions.size() > has_dealt(reply);
                const bool in_round = lines[line - 1] == end;
                CHECK(game.holds(game.lines_read >= line, "loop.left-early", line));
                CHECK(game.holds(played == in_round, "loop.rounds-astray", line));
            }
            CHECK(game.holds(!game.asked_for_more, "loop.no-exit"));
        }
    }
}

TEST_SUITE("stops when the input ends") {
    TEST_CASE("a round returns when the input ends, with no mines and no verdict" * easy) {
        const Exchange win("3 3");
        const Exchange loss("2 2");

        for (const Lines& lines : {Lines{}, Lines{"1 1"}, any_opening()}) {
            const ScriptedGame game = round_of(lines, Then::the_input_ends);
            const Reply& end = game.at_end_of_input();

            CHECK(game.holds(game.asked_for_more, "loop.round-left-early"));
            CHECK(game.holds(!end.showed_mines, "loop.mines-early"));
            CHECK(game.holds(!win.message.is_said_in(end) && !loss.message.is_said_in(end),
                             "loop.verdict-early"));
        }
    }

    TEST_CASE("the last line counts even without its newline" * easy) {
        const ScriptedGame game = round_of({"1 1"}, Then::the_input_ends_in_mid_line);

        CHECK(game.holds(game.after(1).actions == round_of({"1 1"}).after(1).actions,
                         "loop.not-played"));
    }

    TEST_CASE("the menu returns when the input ends" * easy) {
        for (const Lines& lines : {Lines{}, Lines{"x"}, Lines{"1", "1 1"}}) {
            const ScriptedGame game = menu_of(lines, Then::the_input_ends);

            CHECK(game.holds(game.asked_for_more || !menu_of(lines).asked_for_more,
                             "loop.left-early"));
        }
    }
}
