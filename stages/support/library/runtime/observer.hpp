// Hears of everything that a stage's code does. There is none unless a call is being traced.
#pragma once

#include "board.hpp"
#include "library/runtime/watch.hpp"

namespace sweep_tracing {
class Frame;
}

namespace sweep::runtime {

class Observer {
public:
    virtual ~Observer() = default;

    // These three come only from a traced copy.
    virtual void reaches(const sweep_tracing::Frame& frame) = 0; // its next statement
    virtual void tested(bool outcome) = 0;
    virtual void leaves() = 0;

    // The cell may lie outside the board, and then `stopped` follows.
    virtual void cell(const Board& board, int row, TracedInt col) = 0;
    virtual void draw(TracedInt bound, int drawn) = 0;
    virtual void stopped(Fault reason) = 0;
    virtual void board_ends(const Board& board) = 0;
};

void observe(Observer* new_observer); // null ends it
Observer* observer();

} // namespace sweep::runtime
