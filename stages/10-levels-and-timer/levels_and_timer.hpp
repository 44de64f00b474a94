// Stage 10: levels and a timer. This file is given: write your code in levels_and_timer.cpp.
//
// None of your functions has a board size typed into it, so one game can come in any
// size. A Level says which. A Timer tells the player how long a round took.
#pragma once

#include "random.hpp"
#include "win_and_loss.hpp"

#include <chrono>
#include <optional>
#include <string>

namespace sweep {

// Make one like this: Level{5, 8, 6} has 5 rows, 8 columns and 6 mines.
struct Level {
    int rows;
    int cols;
    int mine_count;
};

// The largest board that a player may ask for.
constexpr int max_rows = 24;
constexpr int max_cols = 30;

// Returns the level with exactly this name, or std::nullopt for any other text, even
// "Easy" or "easy ".
//
//     name       rows   columns   mines
//     "easy"        9         9      10
//     "medium"     16        16      40
//     "hard"       16        30      99
std::optional<Level> level_named(const std::string& name);

// Returns the level that the player asked for, or std::nullopt unless all of these hold:
//
//   - `rows` is from 1 to max_rows, and `cols` is from 1 to max_cols, ends included
//   - there is at least one mine, and at least one safe cell
//
// The numbers may be anything, even negative or huge. A board of 2 x 3 takes 1 to 5 mines.
std::optional<Level> custom_level(int rows, int cols, int mine_count);

// Returns a game that is ready to play at this level, which is always a valid one:
//
//     mines       made by make_board, all safe_cell, and then mined by place_mines
//     shown       made by make_board, all hidden_cell
//     safe_left   the number of safe cells: 71 for "easy"
Game new_game(const Level& level, Random& random);

// A TimePoint is a moment. A Clock is a function that tells the present moment: with a
// parameter `Clock now`, call now(). Use no other clock. The game passes a real one, and
// the checks pass one that they can move on by an hour without waiting.
using TimePoint = std::chrono::steady_clock::time_point;
using Clock = TimePoint (*)();

struct Timer {
    TimePoint started;
};

// Starts the timer from the present moment, even if it has been started before.
void start_timer(Timer& timer, Clock now);

// Returns the whole seconds since the timer was last started, rounded down: 2 after
// 2.9 seconds.
//
// One TimePoint minus another is a duration, counted in the clock's own tiny ticks.
// std::chrono::duration_cast<std::chrono::seconds>(duration) turns it into whole seconds,
// and .count() gives the number inside a duration.
int seconds_elapsed(const Timer& timer, Clock now);

} // namespace sweep
