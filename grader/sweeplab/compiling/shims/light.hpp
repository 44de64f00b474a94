// The headers that cost nothing once precompiled. None of them brings in <string>.
#include "board.hpp"
#include "random.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <queue>
#include <stack>
#include <utility>
#include <vector>
