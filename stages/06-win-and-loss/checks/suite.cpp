// The checks of stage 06. Read them if you like, but do not edit them.
#include "harness/harness.hpp"
#include "win_and_loss.hpp"

#include <stdexcept>

using namespace sweep;

namespace {

Trial try_has_won(const Board& mines, const Board& shown) {
    Trial trial("has_won(mines, shown)");
    trial.given("panel.mines", mines);
    trial.given("panel.shown", shown);
    trial.run([&] { trial.answer.value = has_won(mines, shown); });
    return trial;
}

// Two openers for take_turn to call. The second stands in for an expansion.
int open_one(const Board& mines, Board& shown, int row, int col) {
    if (!lies_on(size_of(shown), {row, col}) || shown[row][col] != hidden_cell) {
        return 0;
    }
    if (mines[row][col] == mine_cell) {
        throw std::logic_error("the opener was called on a mine");
    }
    shown[row][col] = opened(mines, {row, col});
    return 1;
}

int open_whole_row(const Board& mines, Board& shown, int row, int col) {
    int count = open_one(mines, shown, row, col);
    for (int other = 1; count > 0 && other <= size_of(shown).cols; ++other) {
        count += mines[row][other] == safe_cell ? open_one(mines, shown, row, other) : 0;
    }
    return count;
}

Value result(Outcome outcome, int safe_left) {
    const char* const names[] = {"refused", "playing", "won", "lost"};
    const auto index = static_cast<unsigned>(outcome);
    return std::string("Outcome::") + (index < 4 ? names[index] : "?") +
           " (safe_left = " + std::to_string(safe_left) + ")";
}

// A game that remembers its moves, so that a failure can replay them.
struct Play {
    Game game;
    Outcome outcome = Outcome::refused; // of the latest turn
    std::vector<Sentence> moves = {};

    Trial turn(Cell cell, Opener open = open_one) {
        const char* closing = open == open_one ? ", open_one)" : ", open_whole_row)";
        Trial trial(call_text("take_turn(game, ", cell.row, cell.col, closing));
        trial.given("panel.mines", game.mines);
        trial.given("panel.before", game.shown);
        if (!moves.empty()) {
            trial.scene.steps = moves;
            trial.scene.steps.push_back({trial.scene.call});
        }
        moves.push_back({trial.scene.call});

        const Board mines_before = game.mines;
        trial.run([&] { outcome = take_turn(game, cell.row, cell.col, open); });
        trial.answer = {result(outcome, game.safe_left), game.shown};
        if (game.mines != mines_before) {
            trial.answer.value.text += " (game.mines changed)";
        }
        return trial;
    }
};

Play play(const Board& mines, const Board& shown) {
    int safe_left = 0;
    for (const Cell cell : cells_holding(mines, safe_cell)) {
        safe_left += is_digit(shown[cell.row][cell.col]) ? 0 : 1;
    }
    return {{mines, shown, safe_left}};
}

Play play(Picture mines) {
    return play(mine_board(mines), all_hidden(mine_board(mines)));
}

} // namespace

TEST_CASE("has_won is false while a safe cell is hidden" * easy) {
    for (const char* row : {"*1*", "**0", "***"}) {
        const Trial trial = try_has_won(mine_board({"100"}), shown_board({row}));
        trial.expect(false);
        blame_if(trial.gave(true), "win-too-early");
    }
    const Trial tall = try_has_won(mine_board({"0", "1", "0"}), shown_board({"1", "*", "*"}));
    tall.expect(false);
    blame_if(tall.gave(true), "win-too-early");
}

TEST_CASE("has_won is true once every safe cell is open") {
    const Trial trial = try_has_won(mine_board({"10"}), shown_board({"*1"}));
    trial.expect(true);
    blame_if(trial.gave(false), "win-never-seen");

    try_has_won(mine_board({"10"}), shown_board({"**"})).expect(false);
}

TEST_CASE("flags play no part in winning") {
    try_has_won(mine_board({"10"}), shown_board({"F1"})).expect(true);
    try_has_won(mine_board({"10"}), shown_board({"F*"})).expect(false);
    try_has_won(mine_board({"10"}), shown_board({"*F"})).expect(false);
}

TEST_CASE("a safe move opens its cell, and the game goes on") {
    Play game = play({"100"});
    game.turn({1, 2}).expect(result(Outcome::playing, 1), shown_board({"*1*"}));
    blame_if(game.outcome == Outcome::won, "win-too-early");
}

TEST_CASE("opening the last safe cell wins") {
    Play game = play({"10"});
    game.turn({1, 2}).expect(result(Outcome::won, 0), shown_board({"*1"}));
    blame_if(game.outcome == Outcome::playing, "win-never-seen");
}

TEST_CASE("a mine loses, and changes nothing" * easy) {
    play({"10"}).turn({1, 1}).expect(result(Outcome::lost, 1), shown_board({"**"}));
}

TEST_CASE("the same move twice does not win") {
    Play game = play({"010"});
    game.turn({1, 1}).expect(result(Outcome::playing, 1), shown_board({"1**"}));
    game.turn({1, 1}).expect(result(Outcome::refused, 1), shown_board({"1**"}));
    blame_if(game.game.safe_left == 0, "refused-move-counted");
}

TEST_CASE("a move off the board is refused" * easy) {
    for (const Cell cell : {Cell{0, 1}, Cell{1, 3}, Cell{99, 99}}) {
        Play game = play({"10"});
        const Trial trial = game.turn(cell);
        trial.expect(result(Outcome::refused, 1), shown_board({"**"}));
        blame_if(game.game.safe_left == 0, "refused-move-counted");
        blame_if(trial.stopped_by(runtime::Reason::outside_board), "range-not-checked");
    }
}

TEST_CASE("a flag protects its cell, even over a mine" * easy) {
    Play over_mine = play(mine_board({"10"}), shown_board({"F*"}));
    over_mine.turn({1, 1}).expect(result(Outcome::refused, 1), shown_board({"F*"}));
    blame_if(over_mine.outcome == Outcome::lost, "flag-not-respected");

    Play over_safe = play(mine_board({"10"}), shown_board({"*F"}));
    over_safe.turn({1, 2}).expect(result(Outcome::refused, 1), shown_board({"*F"}));
    blame_if(over_safe.game.shown[1][2] != flagged_cell, "flag-not-respected");
    blame_if(over_safe.game.safe_left == 0, "refused-move-counted");
}

TEST_CASE("a move that opens several cells counts them all") {
    Play game = play({"100"});
    const Trial trial = game.turn({1, 3}, open_whole_row);
    trial.expect(result(Outcome::won, 0), shown_board({"*10"}));
    blame_if(trial.left(shown_board({"*10"})) && game.game.safe_left == 1, "expansion-not-counted");
}

TEST_CASE("every small board, and many large ones" * against_reference) {
    for_each_situation([](const Situation& now) {
        const Game start = play(now.mines, now.shown).game;
        same_as_reference([&] { return try_has_won(now.mines, now.shown); });
        // A game that is won already takes no more turns.
        for (const Cell cell : start.safe_left > 0 ? now.moves : std::vector<Cell>()) {
            const Opener open = cell.row % 2 == cell.col % 2 ? open_whole_row : open_one;
            same_as_reference([&] { return Play{start}.turn(cell, open); });
        }

        // The finished game, and the same with its first or its last safe cell still hidden.
        const std::vector<Cell> safe = cells_holding(now.mines, safe_cell);
        Board finished = now.shown;
        for (const Cell cell : safe) {
            finished[cell.row][cell.col] = opened(now.mines, cell);
        }
        same_as_reference([&] { return try_has_won(now.mines, finished); });
        for (const Cell cell : safe.empty() ? safe : std::vector{safe.front(), safe.back()}) {
            same_as_reference(
                [&] { return try_has_won(now.mines, with_cell(finished, cell, hidden_cell)); });
        }
    });
}
