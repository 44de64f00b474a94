// Lets stage 05 tell the cases apart, and counts over the border too, which holds no flag.
#include "flags.hpp"

#include "move_validation.hpp"

namespace sweep {

bool toggle_flag(Board& shown, int row, int col) {
    switch (check_move(shown, row, col)) {
    case MoveCheck::ok:
        shown[row][col] = 'F';
        return true;
    case MoveCheck::flagged:
        shown[row][col] = '*';
        return true;
    default:
        return false;
    }
}

int count_flags(const Board& shown) {
    int total = 0;
    for (int y = 0; y < shown.height(); y++) {
        for (int x = 0; x < shown.width(); x++) {
            total += shown[y][x] == 'F' ? 1 : 0;
        }
    }
    return total;
}

} // namespace sweep
