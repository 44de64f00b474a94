// The boards that the sweeps run through, smallest first, so that the first failure is small.
#pragma once

#include "harness/boards.hpp"
#include "random.hpp"

#include <functional>
#include <vector>

namespace sweep {

// A game at some moment, and the moves worth trying in it: playable cells, mines among
// them, and a few that are off the board.
struct Situation {
    Board mines;
    Board shown;
    std::vector<Cell> moves;
};

// Every layout and every move on each small board, with the smallest also under way in every
// possible manner. No open 0 has a hidden neighbour.
void for_each_small_situation(int most_cells, int most_cells_under_way,
                              const std::function<void(const Situation&)>& visit);

// Seeded games, new and under way, on the seeded sizes.
void for_each_seeded_situation(const std::function<void(const Situation&)>& visit);

// The largest board that a player can ask for.
constexpr Size largest_game{24, 30};

std::vector<Size> small_sizes(); // of up to 9 cells

// Strips, sizes up to the largest game, and some drawn from the seed.
std::vector<Size> seeded_sizes();

std::vector<Cell> cells_off(const Board& board); // on its border and beyond

// The digit that a safe cell shows once it is open.
char opened(const Board& mines, Cell cell);

// Play never leaves an open 0 beside a hidden cell, so this hides such a 0 again.
Board settled(Board shown);

// The numbers that checks draw from. A course's grader gives them another seed.
Random& seeded_random();
Random fresh_random(); // one to hand to the student's code

} // namespace sweep
