// Compiled once, so that a saved edit is checked quickly. A file that fails with these
// headers is compiled again without them, in case one of their names clashes with its own.
#pragma once

#include "board.hpp"
#include "random.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <iomanip>
#include <iostream>
#include <optional>
#include <queue>
#include <sstream>
#include <stack>
#include <string>
#include <utility>
#include <vector>

#include "prelude.hpp"
