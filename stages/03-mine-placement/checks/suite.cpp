// The checks of stage 03. Stage 12 has the same rules, so most stand in placement_cases.hpp.
#include "mine_placement.hpp"
#include "placement_cases.hpp"

const Placer placer{"place_mines", place_mines};

TEST_SUITE("draws from the given Random") {
    TEST_CASE("the same seed gives the same layout of many mines" * easy) {
        const Random seed = fresh_random();
        const Deal first = place({9, 9}, 40, seed);
        const Deal again = place({9, 9}, 40, seed);

        CHECK(again.repeats(first));
    }
}
