// The checks of stage 07. Read them if you like, but do not edit them.
//
// Round({"1 1", "x"}) types two lines into your play_round, and Menu does so for run_menu. The
// checks never ask for particular words. They play on a board of 9 x 9, on which
//
//     "2 2" is a mine          "4 4" is open already     "hint" is a command
//     "3 3" wins the game      "5 5" has a flag          "finish" is one that wins
//     any other cell is safe   "99 99" is off the board  "explode" is one that loses
#include "claims.hpp"

TEST_SUITE("plays moves and commands") {
    TEST_CASE("a round begins by showing the board" * easy) {
        CHECK(Round({}).shows_the_board());
    }

    TEST_CASE("a move is played, and the board is shown again") {
        CHECK(Round({"1 3"}).plays({1, 3}, 1));
    }

    TEST_CASE("a command goes to the table" * easy) {
        CHECK(Round({"hint"}).obeys_the_command());
        CHECK(Round({"1 3", "hint", "hint"}).obeys_the_command());
        CHECK(Round({"hint", "1 3"}).plays({1, 3}, 2));
    }

    TEST_CASE("the board is shown again after a command" * easy * costs_half) {
        CHECK(Round({"hint"}).shows_the_board());
        CHECK(Round({"1 3", "hint", "hint"}).shows_the_board());
    }

    TEST_CASE("every move of a long round is played") {
        const std::vector<Cell> cells = shuffled_safe_cells();
        const Round round(typed(cells));

        for (std::size_t line = 1; line <= cells.size(); ++line) {
            CHECK(round.plays(cells[line - 1], line));
        }
    }

    TEST_CASE("a move or a choice reaches the table" * essential) {
        CHECK(a_move_or_a_choice_reaches_the_table());
    }
}

TEST_SUITE("skips what it refuses") {
    TEST_CASE("a bad line is skipped") {
        for (const char* bad : {"x", "", "1", "1 3 5"}) {
            CHECK(Round({"1 1", bad}).skips_the_line());
            CHECK(Round({"1 1", bad, "6 6"}).tries_the_move());
        }
    }

    TEST_CASE("a refused cell is not played") {
        for (const char* refused : {"99 99", "4 4", "5 5"}) {
            CHECK(Round({refused}).does_not_play_the_cell());
            CHECK(Round({refused, "1 1"}).tries_the_move());
        }
    }

    TEST_CASE("the round goes on after any number of refusals") {
        const Lines refused{"x",   "",      "0",     "3 3x", "two words",
                            "0 0", "-1 -1", "10 10", "4 4",  "5 5"};

        for (const int count : {3, 120}) {
            const Round round(followed_by(any_lines(count, refused), "1 1"));

            CHECK(round.tries_the_move());
            CHECK(round.plays_only_the_last_line());
        }
    }
}

TEST_SUITE("prompts, and says why") {
    TEST_CASE("a round asks for each move" * easy) {
        CHECK(Round({}).asks_for_a_move());
        CHECK(Round({"1 1"}).asks_for_a_move());
    }

    TEST_CASE("the board and the mines are printed to `out`" * easy) {
        CHECK(Round({"hint", "1 1", "2 2"}).prints_its_boards_to_out());
    }

    TEST_CASE("each refused line has a message of its own") {
        for (const Lines& before : {Lines{}, Lines{"6 6", "7 7"}}) {
            std::vector<Round> earlier;
            for (const char* refused : {"x", "99 99", "4 4", "5 5"}) {
                const Round round(followed_by(before, refused));

                CHECK(round.gives_a_reason());
                for (const Round& other : earlier) {
                    CHECK(round.differs_from(other, "loop.same-message"));
                }
                earlier.push_back(round);
            }
        }
    }

    TEST_CASE("a refused cell gets one message, not two" * easy) {
        const Round refusals[] = {Round({"99 99"}), Round({"4 4"}), Round({"5 5"})};

        for (const Round& one : refusals) {
            for (const Round& other : refusals) {
                CHECK(one.does_not_run_on_into(other));
            }
        }
    }

    TEST_CASE("a command is not called a bad line" * easy *
              relies_on("a command goes to the table")) {
        CHECK(Round({"hint"}).differs_from(Round({"x"}), "loop.command-refused"));
    }
}

TEST_SUITE("ends with the verdict") {
    TEST_CASE("the mines stay secret until the game is over" * easy) {
        CHECK(Round({"99 99", "1 1", "1 1", "5 5", "hint"}).keeps_the_mines_secret());
    }

    TEST_CASE("a win and a loss end the round, and show the mines") {
        for (const char* last : {"3 3", "2 2", "finish", "explode"}) {
            CHECK(Round({last}).ends_and_shows_the_mines());
            CHECK(Round({"6 6", "7 7", last}).ends_and_shows_the_mines());
        }
    }

    TEST_CASE("a round can come to an end" * easy) {
        CHECK(Round({line_that_ends_a_round()}).ends());
    }

    TEST_CASE("the round says whether it was won or lost") {
        for (const Lines& before : {Lines{"6 6"}, Lines{}}) {
            const Round win(followed_by(before, "3 3"));
            const Round loss(followed_by(before, "2 2"));

            CHECK(win.gives_a_verdict());
            CHECK(loss.gives_a_verdict());
            CHECK(win.differs_from(loss, "loop.same-verdict"));
        }
    }

    TEST_CASE("the round gives one verdict, not both" * easy) {
        const Round win({"6 6", "3 3"});
        const Round loss({"6 6", "2 2"});

        CHECK(loss.leaves_out(win, "loop.win-after-loss"));
        CHECK(win.leaves_out(loss, "loop.loss-after-win"));
    }

    TEST_CASE("a game that a command ends gets its verdict too") {
        const Round win({"6 6", "finish"});
        const Round loss({"6 6", "explode"});

        CHECK(win.gives_a_verdict());
        CHECK(loss.gives_a_verdict());
        CHECK(win.differs_from(Round({"6 6", "2 2"}), "loop.wrong-verdict-by-command"));
        CHECK(loss.differs_from(Round({"6 6", "3 3"}), "loop.wrong-verdict-by-command"));
        CHECK(win.differs_from(loss, "loop.wrong-verdict-by-command"));
    }
}

// The menu calls play_round, and is not to blame for a round that cannot be played.
const relies_on a_round("a round can come to an end");

TEST_SUITE("runs the menu") {
    TEST_CASE("the menu asks for a choice" * easy * relies_on("a round asks for each move")) {
        CHECK(Menu({}).asks_for_a_choice());
    }

    TEST_CASE("0 leaves the menu" * easy) {
        CHECK(Menu({"0"}).returns());
        CHECK(Menu({" 0\t\r"}).returns());
    }

    TEST_CASE("1 plays a round, on a new board each time" * a_round) {
        const std::string end = line_that_ends_a_round();
        const Menu menu({"1", end, " 1 \r", end, "\t1", end});

        CHECK(menu.starts_a_new_round_at(1));
        CHECK(menu.starts_a_new_round_at(3));
        CHECK(menu.starts_a_new_round_at(5));
        CHECK(menu.reads_to_the_end());
    }

    TEST_CASE("any other choice starts no round, and the menu goes on") {
        for (const char* choice : {"x", "2", "10", "", "1 1", "0 0", "-1", "1x"}) {
            CHECK(Menu({choice}).starts_no_round());
            CHECK(Menu({choice, "0"}).returns());
        }
    }

    TEST_CASE("only a bad choice gets a message, and the menu comes back" * easy * a_round *
              relies_on("the menu asks for a choice")) {
        for (const char* choice : {"x", "2", "10", ""}) {
            CHECK(Menu({choice}).complains());
        }
        const Menu menu({"x", "1", line_that_ends_a_round(), "0"});

        for (const std::size_t line : {2, 3, 4}) {
            CHECK(menu.does_not_complain_at(line));
        }
        CHECK(menu.is_shown_again_at(3));
    }

    TEST_CASE("any run of choices is followed, until 0" * a_round) {
        const std::string end = line_that_ends_a_round();
        Lines lines;
        for (const std::string& other : any_lines(8, {"x", "", "3", "hint"})) {
            lines.insert(lines.end(), {other, "1", end});
        }
        const Menu menu(followed_by(lines, "0"));

        CHECK(menu.plays_only(end));
        CHECK(menu.returns());
    }
}

TEST_SUITE("stops when the input ends") {
    TEST_CASE("a round returns when the input ends, with no mines and no verdict" * easy) {
        for (const Lines& lines : {Lines{}, Lines{"1 1"}}) {
            const Round round(lines, Then::the_input_ends);

            CHECK(round.reads_to_the_end());
            CHECK(round.leaves_without_the_mines());
            CHECK(round.leaves_without_the_verdict_of(Round({"3 3"})));
            CHECK(round.leaves_without_the_verdict_of(Round({"2 2"})));
        }
    }

    TEST_CASE("the last line counts even without its newline" * easy) {
        CHECK(Round({"1 1"}, Then::the_input_ends_in_mid_line).plays_like(Round({"1 1"})));
    }

    TEST_CASE("the menu returns when the input ends" * easy * relies_on("runs the menu")) {
        for (const Lines& lines : {Lines{}, Lines{"x"}, Lines{"1", "1 1"}}) {
            CHECK(Menu(lines, Then::the_input_ends).reads_to_the_end());
        }
    }
}
