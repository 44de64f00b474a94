// Lets stage 15's solver play, for --no-guess and for the win rates.
#pragma once

#include "game/loaded_stages.hpp"
#include "levels_and_timer.hpp"
#include "solver.hpp"

#include <optional>
#include <vector>

namespace sweep::game {

// A layout with no mine within `margin` steps of `first`, or nothing if they would not fit.
std::optional<Board> mines_away_from(const LoadedStages& loaded, const Level& level, Position first,
                                     int margin, Random& random);

// A claim that these mines disprove, or that is about no covered cell.
std::optional<Position> false_claim(const Board& mines, const Board& shown,
                                    const Deductions& found);

enum class Ending { won, stuck, hit_a_mine, claimed_falsely };

class Autoplayer {
public:
    Autoplayer(const LoadedStages& loaded, const Board& mines);

    // Opens the cell, and then every cell that the solver calls safe, while there is one.
    Ending play_from(Position cell);

    // When stuck: the hidden cells that the solver has not called mines.
    std::vector<Position> doubtful_cells() const;

    int questions() const { return questions_; } // how often the solver has been asked

private:
    void open(Position cell);

    Opener opener_;
    Board mines_;
    Board shown_;
    Deductions found_;
    int questions_ = 0;
};

} // namespace sweep::game
