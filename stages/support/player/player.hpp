// What the player knows of one program, and the questions that it can put to it without
// understanding a word of its output.
#pragma once

#include "player/finding.hpp"
#include "player/manner.hpp"

#include <map>
#include <set>

namespace sweep::player {

// A safe move whose answer could be read.
struct SeenMove {
    Grid mines;
    Grid before;
    Cell cell;
    Grid after;

    bool spreads() const { return after.open_cells() > before.open_cells() + 1; }
};

struct Player {
    Rules rules;
    Launcher launcher;
    // The UTF-8 for each character of a program that was saved in another encoding.
    std::map<std::string, std::string> characters = {};
    Manner manner = {};
    bool shows_mines = true;    // if not, they are found by stepping on each
    bool moves_mines = false;   // in the middle of a round, so that a loss does not show the deal
    bool mines_explode = false; // in the deal that was confirmed
    bool shows_other_mines = false; // than those that end the round
    bool lacks_areas = false;       // a move on a 0 was seen to open nothing else
    std::vector<SeenMove> seen = {};
    std::map<std::string, bool> ends_round = {}; // by the last line of a reply, once that is known
    std::map<std::string, bool> ends_open_round = {}; // the same, if its boards hide no cell
    std::set<std::string> pauses_tried = {}; // the wording of screens that may hide the mines

    Run run(int deal, const Lines& lines) { return {launcher, deal, lines}; }
    // That run played again, with one more line.
    Run after(const Run& earlier, const std::string& line) {
        return run(earlier.deal(), earlier.lines() + Lines{line});
    }
    // The deal's round, with a first move on this cell.
    Run begin_on(const Deal& deal, Cell cell) {
        return run(deal.number, deal.before + Lines{words_for(cell)});
    }
    Lines to_round() const { return manner.to_menu + manner.from_menu; }
    std::string words_for(Cell cell) const { return manner.notation->words_for(cell); }
    std::string readable(const std::string& line) const; // of its output, for the feedback
    bool has_spread() const;                             // some move has opened more than one cell
    bool spreads_from_numbers() const;

    std::vector<Grid> boards(const Reply& reply) const;
    std::vector<Grid> boards_left_on_screen(Reply reply) const;
    // A board that may be cut short does not repeat all that is open.
    Grid completed(const Grid& board, const Grid& earlier) const {
        return manner.reader->may_be_cut ? board.with_open_cells_of(earlier) : board;
    }
    Grid first_view(const Reply& start) const; // all hidden, unless the round begins otherwise
    // Of the boards on which this cell is open, the one that hides most. If that is drawn again
    // with one more cell each time, the last of those.
    std::optional<Grid> view_with(const Reply& reply, Cell cell) const;
    // Whether it has a block of lines that may be a board, drawn in a way that was not learnt.
    bool has_unread_board(const Reply& reply) const;
    bool has_cut_board(const Reply& reply) const;
    Lines lines_beside_boards(const Reply& reply) const; // those that are not blank
    std::string last_line(const Reply& reply) const; // its wording, if it comes after the boards

    void learn_move_prompt(const Reply& start); // of a round
    bool asks_for_move(const Reply& reply) const;
    bool is_at_menu(const Reply& reply) const;
    // A question may end in the menu's prompt. This asks for the lines above that as well.
    bool is_surely_at_menu(const Reply& reply);
    bool has_hidden_board(const Reply& reply) const;
    bool starts_round(const Reply& reply) const;
    bool has_begun_again(const Reply& reply); // at the end of a round, and unasked
    bool takes_move(const Run& run);          // at a prompt that follows no board
    bool round_is_over(const Run& run);
    // Plays the run again, and tries what may start a round from there.
    std::optional<Lines> way_to_round(const Run& run);
};

Fault fault_of(const Reply& reply); // for one that crashed

Sentence after_bad_input(Part part); // says which kind it was; empty for the other parts

// A crash, a hang or a bad use of memory in the latest reply.
std::optional<Finding> trouble_in(const Run& run, Part part);
Findings trouble_at_end_of_input(Run run);

} // namespace sweep::player
