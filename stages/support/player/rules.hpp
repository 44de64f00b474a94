// What the course asks of a program, and what it costs to miss each part of that.
#pragma once

#include "base/json.hpp"
#include "base/messages.hpp"
#include "player/grid.hpp"

#include <map>

namespace sweep::player {

// In the order of stage.json.
enum class Criterion { menu, board, ending, input, area, build };

// The parts of the rules, in the order in which to fix them.
enum class Part {
    choice,
    exit,
    first_board,
    drawing,
    moves,
    counts,
    placement,
    new_mines,
    loss,
    first_mine,
    secret,
    mines_shown,
    win,
    win_told,
    next_round,
    repeat,
    too_large,
    too_small,
    spreading,
    area_cells,
    area_memory,
    letters,
    end_of_input,
    files,
    warnings,
    declarations,
    // Differences: the game works, but not as the course describes it.
    keys,
    size,
    look,
    notation,
    mine_symbols,
};

Criterion criterion_of(Part part);
bool is_difference(Part part);

// The share of a criterion that is left. `missed` has the share of each part that was missed.
double credit_for(Criterion criterion, const std::map<Part, double>& missed);

struct Rules {
    explicit Rules(const Json& facts); // from a stage.json

    bool asks_for(Criterion criterion) const { return asked[static_cast<std::size_t>(criterion)]; }
    // For a menu. A small number may be an extension, such as a page of help.
    std::string unused_key() const { return play_key == "7" || exit_key == "7" ? "77" : "7"; }
    Sentence filled(Sentence sentence) const; // with the values below, in any slots still open

    Size size;
    int mines;
    std::string hidden_symbol;
    std::string play_key;
    std::string exit_key;
    std::vector<bool> asked; // false for a criterion of weight 0
};

} // namespace sweep::player
