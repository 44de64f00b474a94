// Deleted the placeholders and wrote nothing.
#include "game_loop.hpp"

namespace sweep {

void play_round(std::istream&, std::ostream&, Table&) {}

void run_menu(std::istream&, std::ostream&, Table&) {}

} // namespace sweep
