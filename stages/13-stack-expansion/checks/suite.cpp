// The checks of stage 13: those of stage 08, in its expansion_cases.hpp, and these.
#include "expansion_cases.hpp"
#include "stack_expansion.hpp"

const OpenerUnderTest opener{"expand_with_stack(mines, shown, ", expand_with_stack};

TEST_CASE("it does not recurse") {
    const DepthTest test;
    const int depth = test.deepest.measures().depth;
    test.deepest.expect_that(!test.recurses(), {"depth.grows", {{"depth", depth}}});
    if (test.recurses()) {
        blame_if(true, "still-recursive");
        forfeit();
    }
    test.deepest.expect_that(test.all_right, {"depth.strip"});
}

TEST_CASE("the stack has room for a wide open board") {
    for (const Size size : {Size{3, 3}, Size{9, 9}, Size{16, 30}}) {
        // If a board this large works with a single cell to open, it is the stack that is short.
        const Cell corner{size.rows, size.cols};
        const Board empty = filled_board(size, safe_cell);
        const Board one_mine = with_cell(empty, {size.rows, size.cols - 1}, mine_cell);
        try_opening(one_mine, all_hidden(empty), corner).expect(1);
        try_empty_board({1, 1}, {1, 1}).expect(1);

        for (const Cell start : {Cell{1, 1}, Cell{size.rows / 2, size.cols / 2}, corner}) {
            const Trial trial =
                try_opening(empty, all_hidden(empty), start, "array-stack-overflows");
            trial.expect(size.rows * size.cols, all_open(empty));
            blame_if(trial.threw_out_of_range(), "array-stack-overflows");
            blame_if(trial.left(all_open(empty)), "opened-total-wrong");
        }
    }
}
