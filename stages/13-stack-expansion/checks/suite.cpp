// The checks of stage 13: those of stage 08, in its expansion_cases.hpp, and these.
#include "calls.hpp"
#include "expansion_cases.hpp"
#include "stack_expansion.hpp"

const Expander expander{"expand_with_stack(mines, shown, ", expand_with_stack};

TEST_SUITE("keeps a stack of its own") {
    TEST_CASE("it spreads without recursing" * easy) {
        if (!loops_for_ever_or_dies()) {
            const Depth depth;
            if (depth.recurses()) {
                forfeit();
            }
            CHECK(depth.stays_flat());
            CHECK(Spreading().is_attempted());
        }
    }

    TEST_CASE("the stack has room for a wide open board" * easy) {
        for (const Size size : {Size{3, 3}, Size{9, 9}, Size{16, 30}, Size{1, 101}, Size{101, 1}}) {
            if (opens_short_areas_on(size)) {
                CHECK(opens_all_from(size, {1, 1}));
                CHECK(opens_all_from(size, {(size.rows + 1) / 2, (size.cols + 1) / 2}));
                CHECK(opens_all_from(size, {size.rows, size.cols}));
            }
        }
    }
}
