// The checks of stages 03 and 12. Read them if you like, but do not edit them.
//
// No check asks for one particular layout. Each asks for something that every right answer
// does, in however many deals it takes to be sure.
#pragma once

#include "placement_trials.hpp"

#include <climits>

TEST_CASE("the layout comes from `random`, and from nothing else") {
    Random random(1);
    const Trial first = try_placing({9, 9}, 10, random);
    const Board& layout = *first.answer.board;
    first.expect_that(count_of(layout, mine_cell) > 0,
                      {"layout.count", {{"expected", 10}, {"actual", 0}}});

    // `random` has moved on, so the next game must differ.
    const Trial next = try_placing({9, 9}, 10, random);
    next.expect_that(!next.left(layout), {"layout.repeats"});
    blame_if(next.returned(), "own-random-source");

    Random same_seed(1);
    const Trial again = try_placing({9, 9}, 10, same_seed);
    again.expect_that(again.left(layout), {"layout.same-seed"});
    blame_if(again.returned(), "own-random-source");

    Random other_seed(2);
    const Trial other = try_placing({9, 9}, 10, other_seed);
    other.expect_that(!other.left(layout), {"layout.repeats"});
    blame_if(other.returned(), "own-random-source");
}

TEST_CASE("a mine lands on a playable cell") {
    for (const Size size : {Size{1, 2}, Size{2, 1}, Size{2, 2}}) {
        for (int run = 0; run < 40; ++run) {
            const Trial trial = try_placing(size, 1);
            if (!expect_valid(trial, 1)) {
                blame_if(keeps_to_nine(), "size-hard-coded");
                blame_if(only_squares_work(), "rows-cols-swapped");
                blame_if(!border_is_all(coverage({3, 3}, 1, 100).mined, safe_cell),
                         "mine-in-border");
            }
        }
    }
}

TEST_CASE("two mines never share a cell") {
    for (int run = 0; run < 100; ++run) {
        const Trial trial = try_placing({1, 3}, 2);
        if (!expect_valid(trial, 2)) {
            const bool one_short = is_valid(trial, 1);
            blame_if(one_short && coverage({1, 3}, 1, 50).all_valid &&
                         count_of(coverage({1, 3}, 2, 50).mined, mine_cell) > 1,
                     "placement-duplicates");
        }
    }
}

TEST_CASE("every cell gets a mine now and then") {
    struct Deals {
        Size size;
        int count;
        int runs; // enough to miss a cell less than once in ten billion seeds
    };
    for (const Deals deals : {Deals{{2, 2}, 1, 100}, Deals{{2, 3}, 1, 160}, Deals{{3, 2}, 2, 75},
                              Deals{{16, 30}, 300, 32}}) {
        const Coverage found = coverage(deals.size, deals.count, deals.runs);
        const std::vector<Cell> missed = cells_holding(found.mined, safe_cell);
        if (missed.empty()) {
            continue;
        }
        Trial trial = try_placing(deals.size, deals.count);
        expect_valid(trial, deals.count);
        trial.answer.board.reset();
        trial.scene.panels.clear();
        trial.given("panel.ever-mined", found.mined);
        trial.expect_that(false, {"layout.never", {{"runs", deals.runs}}}, missed[0]);
        blame_if(keeps_to_nine(), "size-hard-coded");
        blame_if(only_squares_work(), "rows-cols-swapped");
        blame_if(found.all_valid, "cells-never-mined");
    }
}

TEST_CASE("an impossible count is refused, and changes nothing" * easy) {
    const Board empty = mine_board({"00"});
    for (const int count : {2, 3, -1}) {
        const Trial trial = try_placing({1, 2}, count, "mine-count-unchecked");
        if (!trial.expect(false, empty)) {
            blame_if(!trial.gave(false), "mine-count-unchecked");
        }
    }
}

TEST_CASE("no mines at all, and all but one, are allowed") {
    expect_valid(try_placing({1, 1}, 0), 0);
    expect_valid(try_placing({2, 2}, 3), 3);
}

TEST_CASE("every layout is equally likely") {
    expect_fair({2, 2}, 2, 10'000);
    expect_fair({2, 3}, 3, 3'000);
    expect_even_spread({16, 30}, 99, 100);
}

TEST_CASE("every count on every small board, and many large ones") {
    for (const Size size : small_sizes()) {
        const int cells = size.rows * size.cols;
        for (int count = 0; count < cells; ++count) {
            for (int run = 0; run < 4; ++run) {
                expect_valid(try_placing(size, count), count);
            }
        }
        for (const int count : {cells, cells + 1, -1, INT_MAX, INT_MIN}) {
            try_placing(size, count).expect(false, filled_board(size, safe_cell));
        }
    }
    std::vector<Size> sizes = seeded_sizes();
    sizes.push_back(largest_game);
    for (const Size size : sizes) {
        const int cells = size.rows * size.cols;
        for (const int count : {1, cells / 5, cells - 1}) {
            expect_valid(try_placing(size, count), count);
        }
        try_placing(size, cells).expect(false, filled_board(size, safe_cell));
    }
}
