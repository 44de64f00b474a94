// The checks of stage 04. Read them if you like, but do not edit them.
#include "mine_counting.hpp"
#include "opening_trials.hpp"

#include <cstdlib>

const OpenerUnderTest opener{"open_cell(mines, shown, ", open_cell};

namespace {

Trial try_count(const Board& mines, Cell cell) {
    Trial trial(call_text("count_mines(mines, ", cell.row, cell.col));
    trial.given("panel.mines", mines);
    trial.run([&] { trial.answer.value = count_mines(mines, cell.row, cell.col); });
    return trial;
}

long long number_from(const Trial& trial) {
    return std::atoll(trial.answer.value.text.c_str());
}

const Board no_mines = mine_board({"000", "000", "000"});

Trial try_one_mine(const Direction& step) {
    return try_count(with_cell(no_mines, {2 + step.down, 2 + step.right}, mine_cell), {2, 2});
}

// The directions in which a mine makes no difference to the count.
std::vector<Direction> unseen_directions() {
    const Trial without = try_count(no_mines, {2, 2});
    std::vector<Direction> unseen = directions();
    std::erase_if(unseen, [&](const Direction& step) {
        return !try_one_mine(step).gave(without.answer.value);
    });
    return unseen;
}

} // namespace

TEST_CASE("a cell with no mine beside it counts 0" * easy) {
    for (const Trial& trial : {try_count(mine_board({"0"}), {1, 1}), try_count(no_mines, {2, 2})}) {
        trial.expect(0);
        // 8 * '0' is 384, which is -128 if it was added up in a char.
        const long long count = number_from(trial);
        blame_if((count >= 7 * '0' && count <= 9 * '0') || count == -128, "char-sum-not-converted");
    }
}

TEST_CASE("a mine is seen in each of the eight directions") {
    const std::vector<Direction> unseen = unseen_directions();
    if (!unseen.empty() && unseen.size() < directions().size()) {
        try_one_mine(unseen[0]).expect(1);
        blame_if(true, "neighbour-missed", {unseen[0].name});
    }
    // Each mine must add 1. What the count starts from is the business of the check above.
    const Trial without = try_count(no_mines, {2, 2});
    for (const Direction& step : directions()) {
        const Trial with_mine = try_one_mine(step);
        if (!without.returned() || !with_mine.gave(std::to_string(number_from(without) + 1))) {
            with_mine.expect(1);
            without.expect(0);
        }
    }
}

TEST_CASE("every neighbour counts, and nothing further away") {
    try_count(mine_board({"101"}), {1, 2}).expect(2);
    try_count(mine_board({"0101"}), {1, 1}).expect(1);
    try_count(mine_board({"111", "101", "111"}), {2, 2}).expect(8);
}

TEST_CASE("an opened cell shows its count as a digit") {
    const Trial trial = try_opening({"10"}, {1, 2});
    trial.expect(1, shown_board({"*1"}));
    blame_if(trial.cell(1, 2) == 1, "digit-not-converted");
}

TEST_CASE("open_cell opens one cell, even a 0") {
    try_opening({"00"}, {1, 1}).expect(1, shown_board({"0*"}));
    try_opening({"101"}, {1, 2}).expect(1, shown_board({"*2*"}));
}

TEST_CASE("a cell off the board is refused" * easy) {
    expect_refused_off_the_board();
}

TEST_CASE("a cell that is open already is refused" * easy) {
    expect_refused_when_open();
}

TEST_CASE("a flagged cell is refused" * easy) {
    const Trial trial = try_opening(mine_board({"0"}), shown_board({"F"}), {1, 1});
    trial.expect(0, shown_board({"F"}));
    blame_if(trial.cell(1, 1) == '0', "flag-not-respected");
}

TEST_CASE("every small board, and many large ones" * against_reference) {
    for_each_situation([](const Situation& now) {
        for (const Cell cell : now.moves) {
            if (now.is_playable(cell) && !now.is_mine(cell)) {
                same_as_reference([&] { return try_count(now.mines, cell); });
            }
        }
        sweep_openings(now);
    });
}
