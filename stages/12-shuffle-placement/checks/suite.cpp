// The checks of stage 12: those of stage 03, in its placement_cases.hpp, and these.
#include "placement_cases.hpp"
#include "shuffle_placement.hpp"

const Placer placer{"shuffle_mines", shuffle_mines};

namespace {

// A shuffle draws the same number of times for every seed. Drawing again does not.
bool draws_depend_on_luck(Size size, int count) {
    const long long first = try_placing(size, count).measures().draws;
    for (int run = 0; run < 50; ++run) {
        if (try_placing(size, count).measures().draws != first) {
            return true;
        }
    }
    return false;
}

void expect_few_draws(Size size, int count) {
    const Trial trial = try_placing(size, count);
    const long long draws = trial.measures().draws;
    const int cells = size.rows * size.cols;
    if (draws > cells && trial.returned()) {
        trial.expect_that(false, {"shuffle.draws", {{"draws", draws}, {"cells", cells}}});
        if (draws_depend_on_luck(size, count)) {
            blame_if(true, "shuffle-by-retry");
            forfeit();
        }
    }
    expect_valid(trial, count);
}

} // namespace

TEST_CASE("it draws at most once per cell, however crowded the board") {
    expect_few_draws({2, 2}, 3);
    expect_few_draws({9, 9}, 80);
    expect_few_draws({9, 9}, 40);
    expect_few_draws({9, 9}, 1);
    for (int run = 0; run < 600; ++run) {
        expect_few_draws({2, 2}, 2);
    }
}

TEST_CASE("the shuffle favours no layout, even slightly") {
    if (!expect_fair({1, 3}, 2, 20'000)) {
        blame_if(coverage({1, 3}, 2, 100).is_complete(), "biased-shuffle");
    }
}
