// The checks of stage 03. Stage 12 has the same rules, so they stand in placement_cases.hpp.
#include "mine_placement.hpp"
#include "placement_cases.hpp"

const Placer placer{"place_mines", place_mines};
