// How the checks of stage 10 call your functions. You need not read this.
#pragma once

#include "harness/harness.hpp"
#include "levels_and_timer.hpp"

using namespace sweep;

inline const Value nothing = "std::nullopt";

inline std::string numbers_of(const Level& level) {
    return call_text("", level.rows, level.cols, ", ") + std::to_string(level.mine_count);
}

inline Value spelled(const Level& level) {
    return "Level{" + numbers_of(level) + "}";
}

inline Observed level_from(std::string call, const std::function<std::optional<Level>()>& make) {
    Trial trial(std::move(call));
    std::optional<Level> level;
    trial.run([&] { level = make(); }, level);
    trial.answer = {level ? spelled(*level) : nothing};
    return Observed(std::move(trial));
}

inline Observed named(const std::string& name) {
    return level_from("level_named(" + string_literal(name) + ")",
                      [&] { return level_named(name); });
}

inline Observed custom(const Level& wish) {
    return level_from("custom_level(" + numbers_of(wish) + ")",
                      [&] { return custom_level(wish.rows, wish.cols, wish.mine_count); });
}

// A new game, and each of its parts.
struct Deal {
    Game game;
    Observed mines;
    Observed shown;
    Observed safe_left;

    bool mines_have_size(Size size) const {
        const Board& board = game.mines;
        const bool fits = size_of(board).rows == size.rows && size_of(board).cols == size.cols;
        return mines.holds(fits, {"levels.mines-size",
                                  {{"rows", size_of(board).rows}, {"cols", size_of(board).cols}}});
    }

    bool has_mines(int expected) const {
        const int actual = count_of(game.mines, mine_cell);
        const auto others = static_cast<int>(cells_of(game.mines).size()) - actual;
        return mines.holds(actual == expected,
                           {"layout.count", {{"expected", expected}, {"actual", actual}}}) &&
               mines.holds(count_of(game.mines, safe_cell) == others &&
                               border_is_all(game.mines, safe_cell),
                           {"layout.symbols"});
    }
};

inline Deal deal(const Level& level, Random& random) {
    Trial trial("new_game(" + spelled(level).text + ", random)");
    trial.given("panel.mines", filled_board({level.rows, level.cols}, safe_cell));
    trial.scene.panels.clear(); // it only sizes the step limit; new_game is given no board
    Game game{Board(0, 0, ' '), Board(0, 0, ' '), 0};
    trial.run([&] { game = new_game(level, random); }, game.mines, game.shown, game.safe_left,
              random);
    const auto part = [&](const char* name, Answer answer) {
        Trial seen = trial;
        seen.scene.call += name;
        seen.answer = std::move(answer);
        return Observed(std::move(seen));
    };
    return {game, part(".mines", {{}, game.mines}), part(".shown", {{}, game.shown}),
            part(".safe_left", {game.safe_left})};
}

inline Deal deal(const Level& level) {
    Random random = fresh_random();
    return deal(level, random);
}

// Valid levels, the smallest first, with sizes and mines from the seed.
inline void for_each_level(const std::function<void(const Level&)>& visit) {
    for (const std::vector<Size>& sizes : {small_sizes(), seeded_sizes()}) {
        for (const Size size : sizes) {
            const int cells = size.rows * size.cols;
            if (cells > 1 && size.rows <= max_rows && size.cols <= max_cols) {
                visit({size.rows, size.cols, 1 + seeded_random().below(cells - 1)});
            }
        }
    }
}

// A clock that moves only when a check says so.
inline TimePoint fake_time;
inline int clock_readings = 0;

inline TimePoint fake_clock() {
    ++clock_readings;
    return fake_time;
}

// Stands for a time from another clock, which would be a different number on every run.
inline const Value from_another_clock = "?";

// Each round starts the timer and then lets its milliseconds pass.
inline Observed seconds_after(const std::vector<int>& rounds) {
    Trial trial("seconds_elapsed(timer, now)");
    for (const int milliseconds : rounds) {
        trial.scene.steps.push_back({"start_timer(timer, now)"});
        trial.scene.steps.push_back({"timer.passes", {{"milliseconds", milliseconds}}});
    }
    std::optional<int> seconds;
    const auto play = [&] {
        const TimePoint first{std::chrono::milliseconds(3'600'700)};
        fake_time = first;
        clock_readings = 0;
        Timer timer{};
        for (const int milliseconds : rounds) {
            start_timer(timer, fake_clock);
            fake_time += std::chrono::milliseconds(milliseconds);
        }
        const bool start_is_ours = clock_readings > 0 || timer.started == first;
        clock_readings = 0;
        const int result = seconds_elapsed(timer, fake_clock);
        if (start_is_ours && clock_readings > 0) {
            seconds = result;
        }
    };
    trial.run(play, seconds);
    trial.answer = {seconds ? Value(*seconds) : from_another_clock};
    return Observed(std::move(trial));
}

inline bool uses_the_given_clock() {
    const Observed seconds = seconds_after({3000});
    return seconds.holds(!seconds->gave(from_another_clock), {"timer.unread"});
}
