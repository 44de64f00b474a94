// Compiled once for the suites and the exports, of which each stage has its own. Reading these
// headers would take g++ half of its time there.
#include <algorithm>
#include <chrono>
#include <functional>
#include <istream>
#include <memory>
#include <optional>
#include <ostream>
#include <string>
#include <vector>
