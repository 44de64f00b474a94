// Looks the name up in a table, builds its own boards, and divides milliseconds by 1000.
#include "levels_and_timer.hpp"

#include "mine_placement.hpp"

#include <algorithm>
#include <map>

using namespace std;

namespace sweep {

bool inside(long long value, long long last) {
    return value >= 1 && value <= last;
}

optional<Level> level_named(const string& name) {
    static const map<string, Level> levels = {
        {"easy", {9, 9, 10}}, {"medium", {16, 16, 40}}, {"hard", {16, 30, 99}}};
    auto found = levels.find(name);
    if (found == levels.end()) {
        return nullopt;
    }
    return found->second;
}

optional<Level> custom_level(int rows, int cols, int mine_count) {
    long long cells = 1LL * rows * cols;
    if (inside(mine_count, cells - 1) && inside(rows, max_rows) && inside(cols, max_cols)) {
        return Level{rows, cols, mine_count};
    }
    return nullopt;
}

Game new_game(const Level& level, Random& random) {
    Game game{Board(level.rows + 2, level.cols + 2, '0'),
              Board(level.rows + 2, level.cols + 2, '*'), 0};
    place_mines(game.mines, level.mine_count, random);
    for (int i = 1; i <= level.rows; i++) {
        for (int j = 1; j <= level.cols; j++) {
            if (game.mines[i][j] == '0') {
                game.safe_left++;
            }
        }
    }
    return game;
}

void start_timer(Timer& timer, Clock now) {
    timer = Timer{now()};
}

int seconds_elapsed(const Timer& timer, Clock now) {
    auto ms = chrono::duration_cast<chrono::milliseconds>(now() - timer.started);
    return static_cast<int>(ms.count() / 1000);
}

} // namespace sweep
