#include "mine_counting.hpp"

namespace sweep {

int count_mines(const Board&, int, int) {
    return 0;
}

int open_cell(const Board&, Board&, int, int) {
    return 0;
}

} // namespace sweep
