// The checks of stage 08: those in expansion_cases.hpp, which stage 13 shares, and this one.
#include "expansion_cases.hpp"
#include "recursive_expansion.hpp"

const OpenerUnderTest opener{"expand_recursively(mines, shown, ", expand_recursively};

TEST_CASE("it works by recursion") {
    const DepthTest test;
    test.deepest.expect_that(test.recurses(), {"depth.flat"});
    blame_if(test.all_right, "not-recursive");
    if (test.all_returned && !test.recurses_anywhere()) {
        forfeit();
    }
}
