// The checks of stage 10. Read them if you like, but do not edit them.
#include "harness/harness.hpp"
#include "levels_and_timer.hpp"

#include <climits>

using namespace sweep;

namespace {

const Value nothing = "std::nullopt";

Value spelled(const Level& level) {
    return call_text("Level{", level.rows, level.cols, ", ") + std::to_string(level.mine_count) +
           "}";
}

Trial try_named(const std::string& name) {
    Trial trial("level_named(" + string_literal(name) + ")");
    trial.run([&] {
        const std::optional<Level> level = level_named(name);
        trial.answer.value = level ? spelled(*level) : nothing;
    });
    return trial;
}

Trial try_custom(const Level& wish) {
    Trial trial(call_text("custom_level(", wish.rows, wish.cols, ", ") +
                std::to_string(wish.mine_count) + ")");
    trial.run([&] {
        const std::optional<Level> level = custom_level(wish.rows, wish.cols, wish.mine_count);
        trial.answer.value = level ? spelled(*level) : nothing;
    });
    return trial;
}

struct Deal {
    Trial trial;
    std::optional<Game> game = {};
};

Deal try_new_game(const Level& level, Random& random) {
    Deal deal{Trial("new_game(" + spelled(level).text + ", random)")};
    deal.trial.given("panel.mines", filled_board({level.rows, level.cols}, safe_cell));
    deal.trial.scene.panels.clear(); // it only sizes the step limit; new_game is given no board
    deal.trial.run([&] { deal.game = new_game(level, random); });
    return deal;
}

bool has_size(const Board& board, int rows, int cols) {
    return size_of(board).rows == rows && size_of(board).cols == cols;
}

void expect_ready_to_play(const Level& level) {
    Random random = fresh_random();
    auto [trial, game] = try_new_game(level, random);
    if (!trial.expect_that(true, {}) || !game) {
        return;
    }
    const Board hidden = filled_board({level.rows, level.cols}, hidden_cell);
    for (const Board& board : {game->mines, game->shown}) {
        trial.answer.board = board;
        if (!has_size(board, level.rows, level.cols)) {
            trial.expect(hidden);
            blame_if(has_size(board, 9, 9), "size-hard-coded");
            blame_if(has_size(board, level.cols, level.rows), "rows-cols-swapped");
        }
    }
    trial.expect_that(game->shown == hidden, {"levels.not-hidden"});

    trial.answer.board = game->mines;
    const int safe = level.rows * level.cols - level.mine_count;
    const int mines = count_of(game->mines, mine_cell);
    trial.expect_that(mines == level.mine_count,
                      {"layout.count", {{"expected", level.mine_count}, {"actual", mines}}});
    trial.expect_that(count_of(game->mines, safe_cell) == safe &&
                          border_is_all(game->mines, safe_cell),
                      {"layout.symbols"});
    trial.expect_that(game->safe_left == safe,
                      {"levels.safe-left", {{"expected", safe}, {"actual", game->safe_left}}});
    blame_if(true, "safe-count-wrong");
}

// A clock that moves only when a check says so.
TimePoint fake_time;
int clock_readings = 0;

TimePoint fake_clock() {
    ++clock_readings;
    return fake_time;
}

// Each round starts the timer and then lets its milliseconds pass.
Trial try_timer(const std::vector<int>& rounds) {
    Trial trial("seconds_elapsed(timer, now)");
    for (const int milliseconds : rounds) {
        trial.scene.steps.push_back({"start_timer(timer, now)"});
        trial.scene.steps.push_back({"timer.passes", {{"milliseconds", milliseconds}}});
    }
    fake_time = TimePoint(std::chrono::milliseconds(3'600'700));
    clock_readings = 0;
    trial.run([&] {
        Timer timer{};
        for (const int milliseconds : rounds) {
            start_timer(timer, fake_clock);
            fake_time += std::chrono::milliseconds(milliseconds);
        }
        const int first_look = seconds_elapsed(timer, fake_clock);
        trial.answer.value = clock_readings < 2 ? Value("?") : Value(first_look);
    });
    return trial;
}

// A wrong clock would give a different number on every run, so that is reported first.
bool expect_seconds(const std::vector<int>& rounds, int seconds) {
    const Trial trial = try_timer(rounds);
    return trial.expect_that(!trial.gave("?"), {"timer.unread"}) && trial.expect(seconds);
}

} // namespace

TEST_CASE("the three levels have their sizes") {
    const auto expect_level = [](const char* name, const Level& level) {
        const Trial trial = try_named(name);
        trial.expect(spelled(level));
        blame_if(trial.gave(spelled({level.cols, level.rows, level.mine_count})),
                 "rows-cols-swapped");
        blame_if(trial.returned() && !trial.gave(nothing), "level-wrong");
    };
    expect_level("easy", {9, 9, 10});
    expect_level("medium", {16, 16, 40});
    expect_level("hard", {16, 30, 99});
}

TEST_CASE("any other name is no level" * easy) {
    for (const char* name : {"", "expert", "Easy", "easy ", "hardest"}) {
        try_named(name).expect(nothing);
    }
}

TEST_CASE("a custom level may reach the limits") {
    for (const Level level : {Level{1, 2, 1}, Level{2, 1, 1}, Level{2, 3, 5}, Level{max_rows, 2, 1},
                              Level{2, max_cols, 1}}) {
        const Trial trial = try_custom(level);
        trial.expect(spelled(level));
        const Level turned{level.cols, level.rows, level.mine_count};
        const bool limits_swapped =
            try_custom({2, max_cols - 1, 1}).gave(nothing) &&
            try_custom({2, max_rows - 1, 1}).gave(spelled({2, max_rows - 1, 1}));
        blame_if(trial.gave(spelled(turned)) || limits_swapped, "rows-cols-swapped");
        const Level roomy{max_rows - 1, max_cols - 1, 2};
        blame_if(trial.gave(nothing) && try_custom(roomy).gave(spelled(roomy)), "edge-refused");
    }
}

TEST_CASE("a custom level may not pass the limits" * easy) {
    for (const Level level : {Level{2, 3, 6}, Level{2, 3, 0}, Level{0, 3, 1}, Level{-2, -3, 1},
                              Level{max_rows + 1, 2, 1}, Level{2, max_cols + 1, 1}}) {
        const Trial trial = try_custom(level);
        trial.expect(nothing);
        blame_if(trial.returned(), "limit-unchecked");
    }
}

TEST_CASE("a new game is ready to play") {
    expect_ready_to_play({1, 2, 1});
    expect_ready_to_play({3, 2, 2});
}

TEST_CASE("each new game takes its mines from `random`") {
    Random random = fresh_random();
    const Deal first = try_new_game({9, 9, 20}, random);
    const Deal next = try_new_game({9, 9, 20}, random);
    next.trial.expect_that(first.game && next.game && first.game->mines != next.game->mines,
                           {"layout.repeats"});
    blame_if(next.game && count_of(next.game->mines, mine_cell) == 20, "own-random-source");
}

TEST_CASE("new games of many sizes are ready to play") {
    for (const std::vector<Size>& sizes : {small_sizes(), seeded_sizes()}) {
        for (const Size size : sizes) {
            const int cells = size.rows * size.cols;
            if (cells > 1 && size.rows <= max_rows && size.cols <= max_cols) {
                expect_ready_to_play({size.rows, size.cols, 1 + seeded_random().below(cells - 1)});
            }
        }
    }
}

TEST_CASE("the timer counts whole seconds on the clock that it is given") {
    const Trial trial = try_timer({3000});
    expect_seconds({3000}, 3);
    blame_if(trial.gave("?") && try_timer({3000, 3000}).returned(), "timer-ignores-clock");
    blame_if(trial.gave(3000) || trial.gave(3'000'000) || try_timer({1}).gave(1'000'000) ||
                 try_timer({120'000}).gave(2),
             "timer-wrong-unit");

    expect_seconds({2900}, 2);
    expect_seconds({0}, 0);
}

TEST_CASE("the timer starts afresh each round") {
    expect_seconds({1000}, 1);
    expect_seconds({60'000, 5000}, 5);
    blame_if(try_timer({60'000, 5000}).gave(65), "timer-not-restarted");
}

TEST_CASE("many levels and many times" * against_reference) {
    const int sides[] = {1, 2, 3, 0, -1, 23, 24, 25, 29, 30, 31, 65'536, INT_MAX, INT_MIN};
    for (const int rows : sides) {
        for (const int cols : sides) {
            const auto cells = static_cast<int>(static_cast<long long>(rows) * cols % 1000);
            for (const int mine_count : {1, 0, -1, cells - 1, cells, cells + 1, INT_MAX}) {
                same_as_reference([&] { return try_custom({rows, cols, mine_count}); });
            }
        }
    }
    Random& random = seeded_random();
    for (int run = 0; run < 100; ++run) {
        const Level level{random.below(27), random.below(33), random.below(300)};
        same_as_reference([&] { return try_custom(level); });
        const std::vector<int> rounds{random.below(100'000), random.below(1 + run * run * 1000)};
        same_as_reference([&] { return try_timer(rounds); });
    }
}
