#include "game/dealer.hpp"

#include "game/guard.hpp"
#include "mine_counting.hpp"
#include "mine_placement.hpp"
#include "padded_board.hpp"
#include "recursive_expansion.hpp"
#include "shuffle_placement.hpp"
#include "stack_expansion.hpp"

namespace sweep::game {

Game deal_game(const LoadedStages& loaded, const Level& level, Random& random) {
    const Guard guard;
    constexpr int safe_at_first_level = 71;
    const auto blank = [&](char fill) { return make_board(level.rows, level.cols, fill); };
    const bool has_levels = loaded.has(stages::levels);
    Game game = has_levels ? new_game(level, random)
                           : Game{blank(safe_cell), blank(hidden_cell), safe_at_first_level};
    if (loaded.has(stages::shuffle)) {
        game.mines = blank(safe_cell);
        shuffle_mines(game.mines, level.mine_count, random);
    } else if (!has_levels) {
        place_mines(game.mines, level.mine_count, random);
    }
    return game;
}

Opener best_opener(const LoadedStages& loaded) {
    if (loaded.has(stages::stack)) {
        return expand_with_stack;
    }
    return loaded.has(stages::recursion) ? expand_recursively : open_cell;
}

} // namespace sweep::game
