// Finds out why a cell is certain, so that a hint can say it. The solver tells only that it is.
#pragma once

#include "board.hpp"
#include "move_validation.hpp"

#include <cstddef>
#include <set>
#include <vector>

namespace sweep::game {

// What one number proves, or two together, given some earlier steps.
struct ProofStep {
    std::vector<Position> numbers;
    std::vector<Position> safe;
    std::vector<Position> mines;
    std::vector<Position> shared; // the undecided cells that all of the numbers touch
    int shared_mines = 0;
    std::set<std::size_t> rests_on; // the earlier steps, however far back
};

// Every step that can be taken on this board, those with one number first.
std::vector<ProofStep> proof_steps(const Board& shown);

} // namespace sweep::game
