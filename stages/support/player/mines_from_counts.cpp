#include "player/mines_from_counts.hpp"

#include <algorithm>

namespace sweep::player {
namespace {

constexpr int most_guesses = 50'000;

// Decides cell after cell, and goes back when a count can no longer come out right.
struct Guesser {
    const Grid& counts;
    bool counts_itself; // a mine that is opened may be part of its own count
    Grid mines = Grid(counts.size());
    Cells cells = counts.size().every_cell();
    int guesses = 0;

    bool can_come_out(Cell cell) const {
        if (!counts.is_open(cell) || !is_count(counts[cell])) {
            return true;
        }
        int least = 0;
        int undecided = 0;
        const auto add = [&](Cell other) {
            least += mines.is_mine(other) ? 1 : 0;
            undecided += mines.size().has(other) && mines[other] == hidden ? 1 : 0;
        };
        for (const Direction& step : directions()) {
            add(cell + step);
        }
        if (counts_itself) {
            add(cell);
        }
        const int count = counts[cell] - '0';
        return least <= count && count <= least + undecided;
    }

    bool decide_from(std::size_t index) {
        if (index == cells.size()) {
            return true;
        }
        const Cell cell = cells[index];
        const auto fits = [&](const Direction& step) { return can_come_out(cell + step); };
        for (const char guess : {'0', '1'}) {
            mines[cell] = guess;
            if (++guesses < most_guesses && can_come_out(cell) &&
                std::all_of(directions().begin(), directions().end(), fits) &&
                decide_from(index + 1)) {
                return true;
            }
        }
        mines[cell] = hidden;
        return false;
    }
};

} // namespace

std::optional<Grid> mines_from_counts(const Grid& counts) {
    if (4 * counts.count(hidden) > counts.size().cells()) {
        return std::nullopt; // too few counts to leave only one answer
    }
    for (const bool counts_itself : {false, true}) {
        if (Guesser guesser{counts, counts_itself}; guesser.decide_from(0)) {
            return guesser.mines;
        }
    }
    return std::nullopt;
}

} // namespace sweep::player
