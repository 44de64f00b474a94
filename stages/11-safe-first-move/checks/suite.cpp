// The checks of stage 11. Read them if you like, but do not edit them.
#include "harness/harness.hpp"
#include "safe_first_move.hpp"

using namespace sweep;

namespace {

Trial try_clearing(Board mines, Cell cell, Random random = fresh_random()) {
    Trial trial(call_text("clear_first_move(mines, ", cell.row, cell.col, ", random)"));
    trial.given("panel.before", mines);
    trial.run([&] { trial.answer.value = clear_first_move(mines, cell.row, cell.col, random); });
    trial.answer.board = std::move(mines);
    return trial;
}

// The cell that got the mine, if one mine moved from `cell` and all else stayed as it was.
std::optional<Cell> new_home(const Trial& trial, const Board& before, Cell cell) {
    for (const Cell other : cells_holding(before, safe_cell)) {
        if (trial.cell(other.row, other.col) == mine_cell) {
            const Board moved = with_cell(with_cell(before, cell, safe_cell), other, mine_cell);
            return trial.gave(true) && trial.left(moved) ? std::optional(other) : std::nullopt;
        }
    }
    return std::nullopt;
}

std::optional<Cell> expect_moved(const Trial& trial, const Board& before, Cell cell) {
    const std::optional<Cell> home = new_home(trial, before, cell);
    if (home) {
        return home;
    }
    const Board& after = *trial.answer.board;
    const int expected = count_of(before, mine_cell);
    const int actual = count_of(after, mine_cell);
    if (const std::optional<Cell> stray = stray_in_border(after, safe_cell)) {
        trial.expect_that(false, {"layout.border"}, *stray);
    } else if (actual != expected) {
        trial.expect_that(false, {"layout.count", {{"expected", expected}, {"actual", actual}}});
    } else if (after[cell.row][cell.col] != safe_cell) {
        trial.expect_that(false, {"first-move.still-mined"}, cell);
    } else if (!trial.gave(true)) {
        trial.expect(true);
    } else {
        trial.expect_that(false, {"first-move.others-changed"});
    }
    return std::nullopt;
}

void expect_right(const Board& mines, Cell cell) {
    const Trial trial = try_clearing(mines, cell);
    if (mines[cell.row][cell.col] == safe_cell) {
        trial.expect(true, mines);
    } else if (count_of(mines, safe_cell) == 0) {
        trial.expect(false, mines);
    } else {
        expect_moved(trial, mines, cell);
    }
}

void expect_each_home_equally_likely(const Board& mines, Cell cell, int runs) {
    const std::vector<Cell> homes = cells_holding(mines, safe_cell);
    std::vector<std::vector<int>> times(mines.height(), std::vector<int>(mines.width()));
    for (int run = 0; run < runs; ++run) {
        if (const std::optional<Cell> home = expect_moved(try_clearing(mines, cell), mines, cell)) {
            ++times[home->row][home->col];
        }
    }
    Trial trial = try_clearing(mines, cell);
    trial.answer.board.reset();
    const auto kinds = static_cast<int>(homes.size());
    for (const Cell home : homes) {
        const int seen = times[home.row][home.col];
        trial.expect_that(
            is_fair(seen, runs, 1.0 / kinds),
            {"first-move.unfair", {{"runs", runs}, {"seen", seen}, {"fair", runs / kinds}}}, home);
    }
}

} // namespace

TEST_CASE("a safe cell is left alone" * easy) {
    try_clearing(mine_board({"01"}), {1, 1}).expect(true, mine_board({"01"}));
    try_clearing(mine_board({"0"}), {1, 1}).expect(true, mine_board({"0"}));
}

TEST_CASE("the mine moves to the only safe cell, every time") {
    for (const Board& mines : {mine_board({"101"}), mine_board({"11", "10"})}) {
        int successes = 0;
        for (int run = 0; run < 60; ++run) {
            successes += new_home(try_clearing(mines, {1, 1}), mines, {1, 1}) ? 1 : 0;
        }
        for (int run = 0; run < 60; ++run) {
            const Trial trial = try_clearing(mines, {1, 1});
            expect_moved(trial, mines, {1, 1});
            const Board& after = *trial.answer.board;
            blame_if(!border_is_all(after, safe_cell), "mine-in-border");
            blame_if(trial.returned() && count_of(after, mine_cell) < count_of(mines, mine_cell),
                     "mine-lost");
            blame_if(trial.gave(false) && trial.left(mines) && successes > 0, "mine-lost");
        }
    }
}

TEST_CASE("a board full of mines is left alone" * easy) {
    try_clearing(mine_board({"1"}), {1, 1}).expect(false, mine_board({"1"}));
    try_clearing(mine_board({"11"}), {1, 2}).expect(false, mine_board({"11"}));
}

TEST_CASE("the same seed moves the mine to the same cell") {
    const Board mines = with_cell(filled_board({9, 9}, safe_cell), {1, 1}, mine_cell);
    for (int run = 0; run < 8; ++run) {
        const Random random = fresh_random();
        const Trial first = try_clearing(mines, {1, 1}, random);
        expect_moved(first, mines, {1, 1});
        const Trial again = try_clearing(mines, {1, 1}, random);
        again.expect_that(again.left(*first.answer.board), {"layout.same-seed"});
        blame_if(again.returned(), "own-random-source");
    }
}

TEST_CASE("every safe cell is equally likely to get the mine") {
    expect_each_home_equally_likely(mine_board({"100"}), {1, 1}, 1000);
    expect_each_home_equally_likely(mine_board({"011", "010"}), {1, 2}, 1500);
    expect_each_home_equally_likely(mine_board({"00", "00", "01"}), {3, 2}, 1000);
}

TEST_CASE("every small board, and many large ones") {
    for_each_situation([](const Situation& now) {
        if (now.shown != all_hidden(now.mines)) {
            return; // a first move meets no game under way
        }
        for (const Cell cell : now.moves) {
            if (now.is_playable(cell)) {
                expect_right(now.mines, cell);
            }
        }
    });

    // With one safe cell in hundreds, a search that gives up after some tries shows.
    Board crowded = filled_board(largest_game, safe_cell);
    for (const Cell cell : cells_of(crowded)) {
        crowded[cell.row][cell.col] = mine_cell;
    }
    for (int row = 1; row <= largest_game.rows; ++row) {
        expect_right(with_cell(crowded, {row, largest_game.cols}, safe_cell), {1, 1});
    }
}
