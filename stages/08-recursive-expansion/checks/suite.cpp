// The checks of stage 08. Read them if you like, but do not edit them.
// Those that stage 13 shares are in stages/support/judge/expansion/cases.hpp.
#include "claims.hpp"
#include "expansion/cases.hpp"

TEST_SUITE("opens the whole area") {
    TEST_CASE("a 0 opens its area, up to the numbers around it" *
              relies_on("a cell at the edge opens like one in the middle") *
              relies_on("the expansion does not enter the border") *
              relies_on("stops at numbers and flags") * costs_half) {
        const Board mines = mine_board({"100", "000", "000"});
        const auto result = your::expand_recursively(mines, all_hidden(mines), 3, 3);

        CHECK(result.shown == shown_board({"*10", "110", "000"}));
    }
}

TEST_SUITE("stops at numbers and flags") {
    TEST_CASE("a number opens alone" * relies_on("opens the whole area") *
              relies_on("the expansion does not enter the border")) {
        const Board mines = mine_board({"100", "000", "000"});
        const auto result = your::expand_recursively(mines, all_hidden(mines), 2, 2);

        CHECK(result.shown == shown_board({"***", "*1*", "***"}));
    }
}

TEST_SUITE("spreads by recursion") {
    TEST_CASE("the calls go deeper as the area grows" * easy * needs_an_end *
              relies_on("the expansion does not enter the border")) {
        const Method method = method_used();
        if (method.kind == Method::loop) {
            forfeit();
        }
        CHECK(method.is_recursion());
    }
}
