// `experiments wins`: how often stage 15's solver wins, at each level.
#pragma once

#include "common/program.hpp"

namespace sweep::experiments {

int measure_wins(Program& program);

} // namespace sweep::experiments
