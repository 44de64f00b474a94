// One way in which a program broke a rule, with the game that shows it.
#pragma once

#include "base/faults.hpp"
#include "player/rules.hpp"
#include "player/run.hpp"

#include <optional>

namespace sweep::player {

// A round whose mines are known.
struct Deal {
    int number = 0;
    Lines before;                     // all that is typed before its first move
    std::optional<Cell> opening = {}; // a safe first move, after which the round goes on
    Grid mines = Grid();
    bool any_opening = false; // the mines do not depend on the first move
    bool complete = true;     // if not, a cell that could not be tried may be a mine too
    bool odd_total = false;   // the number of mines varies, so some may lie beyond the edge

    bool is_sound() const { return complete && !odd_total; }
};

// A step that does not apply when its turn comes, such as opening an open cell, is left out.
struct Step {
    enum Kind { open, repeat, off_board, letters, end_of_input };

    Kind kind = open;
    Cell cell = {};
    std::string text = {}; // of letters
};

using Steps = std::vector<Step>;

struct Game {
    Deal deal;
    Steps steps;
};

struct Finding {
    Finding(Part of, Sentence what, const Run& run, std::string named = "")
        : part(of), problem(std::move(what)), mistake(std::move(named)), deal(run.deal()),
          typed(run.typed()), input_ended(run.input_ended()), reply(run.reply()) {}

    Part part;
    Sentence problem;
    Fault fault = Fault::none; // if the program crashed, or ran out of memory
    std::string mistake;
    Sentence detail = {};

    int deal;
    Lines typed;
    bool input_ended;
    Reply reply; // to the last line
    bool follows_bad_input = false;
    bool is_trouble = false; // the reply's report is about this very problem

    std::optional<Game> game = {}; // from which a shorter one may be made
    std::optional<Grid> mines = {};
    std::optional<Grid> expected = {};
    std::optional<Grid> actual = {};
    Cell marked = {};
};

using Findings = std::vector<Finding>;

inline bool has_problem(const Findings& findings, const std::string& key) {
    for (const Finding& finding : findings) {
        if (finding.problem.key == key) {
            return true;
        }
    }
    return false;
}

inline std::vector<Filling> place_of(Cell cell) {
    return {{"row", cell.row}, {"col", cell.col}};
}

} // namespace sweep::player
