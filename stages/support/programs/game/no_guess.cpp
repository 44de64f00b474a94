#include "game/no_guess.hpp"

#include "game/autoplay.hpp"

namespace sweep::game {
namespace {

// Work is counted in cells shown to the solver, not in seconds, so that one seed gives
// one board on every computer.
constexpr int most_deals = 2000;
constexpr int most_work = 1'500'000;
constexpr int work_worth_a_word = 30'000;

} // namespace

void deal_without_guesses(Console& console, const LoadedStages& loaded, Round& round,
                          Position first, Random& random) {
    const Level& level = round.level;
    const int cells = level.rows * level.cols;
    int deals = 0;
    for (int work = 0; deals < most_deals && work < most_work; ++deals) {
        // A first number other than 0 would nearly always leave nothing but a guess.
        std::optional<Board> mines = mines_away_from(loaded, level, first, 1, random);
        if (!mines) {
            mines = mines_away_from(loaded, level, first, 0, random);
        }
        Autoplayer player(loaded, mines.value());
        if (player.play_from(first) == Ending::won) {
            round.game.mines = mines.value();
            return;
        }
        const bool was_quick = work < work_worth_a_word;
        work += cells * player.questions();
        if (was_quick && work >= work_worth_a_word) {
            console.out << console.line("solver.no-guess.searching");
        }
    }
    console.out << console.line("solver.no-guess.gave-up",
                                {{"deals", deals},
                                 {"mines", level.mine_count},
                                 {"percent", 100 * level.mine_count / cells}});
}

} // namespace sweep::game
