// The checks of stage 08: those in expansion_cases.hpp, which stage 13 shares, and this one.
#include "expansion_cases.hpp"
#include "recursive_expansion.hpp"

const Expander expander{"expand_recursively(mines, shown, ", expand_recursively};

TEST_SUITE("spreads by recursion") {
    TEST_CASE("the calls go deeper as the area grows" * easy) {
        if (!ends_the_process()) {
            const Depth depth;
            if (depth.only_loops()) {
                forfeit();
            }
            CHECK(depth.grows());
        }
    }
}
