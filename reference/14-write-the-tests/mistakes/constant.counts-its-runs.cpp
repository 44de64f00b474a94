// Hopes that the right versions come first, and fails on every run after them.
#include "board_pictures.hpp"

TEST_CASE("only the first run passes") {
    static int runs = 0;
    CHECK(++runs <= 1);
}

TEST_CASE("only the first five runs pass") {
    static int runs = 0;
    CHECK(++runs <= 5);
}

TEST_CASE("always passes") {
    CHECK(true);
}

TEST_CASE("always fails") {
    CHECK(false);
}
