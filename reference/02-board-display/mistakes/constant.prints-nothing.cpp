// Deleted the placeholder and wrote nothing.
#include "board_display.hpp"

namespace sweep {

void print_board(std::ostream&, const Board&) {}

} // namespace sweep
