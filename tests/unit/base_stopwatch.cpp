#include "base/stopwatch.hpp"

#include "folders.hpp"

#include <doctest.h>

namespace stopwatch_cases {

using namespace sweep;

Ending::Kind ending_of_hoarder(double most_megabytes) {
    const std::string output = scratch_folder() + "/output";
    const char* hoard = "import time; time.sleep(0.5); kept = b'x' * 200_000_000; time.sleep(0.5)";
    return run_single_call({"python3", "-c", hoard}, {30, 30, most_megabytes}, output).kind;
}

TEST_CASE("a call that takes too much memory is ended, also where the system caps none") {
    CHECK(ending_of_hoarder(50) == Ending::swelled);
    CHECK(ending_of_hoarder(500) == Ending::exited);
}

} // namespace stopwatch_cases
