#include "game/reasons.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <numeric>
#include <utility>

namespace sweep::game {
namespace {

// Like the checks, this tries every layout of the cells around a number or two.
class Prover {
public:
    explicit Prover(const Board& shown) : shown_(shown) {
        for (int row = 1; row < shown.height() - 1; ++row) {
            for (int col = 1; col < shown.width() - 1; ++col) {
                const char cell = shown[row][col];
                const bool covered = cell == hidden_cell || cell == flagged_cell;
                (covered ? undecided_ : numbers_).push_back({row, col});
            }
        }
        std::erase_if(undecided_, [&](Position cell) { return !touches_any(cell, numbers_); });
    }

    std::vector<ProofStep> run() {
        for (std::size_t before = 1; before != steps_.size();) {
            before = steps_.size();
            std::erase_if(numbers_, [&](Position at) { return undecided_around({at}).empty(); });
            for (const Position number : numbers_) {
                try_numbers({number});
            }
            if (before == steps_.size()) {
                try_pairs();
            }
        }
        return steps_;
    }

private:
    struct Fact {
        Position cell;
        bool is_mine;
        std::size_t step;
    };

    static int distance(Position a, Position b) {
        return std::max(std::abs(a.row - b.row), std::abs(a.col - b.col));
    }

    static bool touches_any(Position cell, const std::vector<Position>& numbers) {
        return std::any_of(numbers.begin(), numbers.end(),
                           [&](Position number) { return distance(cell, number) <= 1; });
    }

    std::vector<Position> undecided_around(const std::vector<Position>& numbers) const {
        std::vector<Position> cells = undecided_;
        std::erase_if(cells, [&](Position cell) { return !touches_any(cell, numbers); });
        return cells;
    }

    void try_pairs() {
        for (std::size_t a = 0; a < numbers_.size(); ++a) {
            for (std::size_t b = a + 1; b < numbers_.size(); ++b) {
                if (distance(numbers_[a], numbers_[b]) <= 2 &&
                    try_numbers({numbers_[a], numbers_[b]})) {
                    return; // one number may do again now, and is easier to follow
                }
            }
        }
    }

    bool try_numbers(const std::vector<Position>& numbers) {
        const std::vector<Position> cells = undecided_around(numbers);
        std::vector<unsigned> layouts(std::size_t{1} << cells.size()); // bit i: cells[i] is a mine
        std::iota(layouts.begin(), layouts.end(), 0U);
        unsigned shared = ~0U;
        for (const Position number : numbers) {
            unsigned around = 0;
            for (std::size_t index = 0; index < cells.size(); ++index) {
                around |= distance(cells[index], number) <= 1 ? 1U << index : 0U;
            }
            const int missing = shown_[number.row][number.col] - '0' - mines_around(number);
            std::erase_if(layouts,
                          [&](unsigned mines) { return std::popcount(mines & around) != missing; });
            shared &= around;
        }
        if (layouts.empty()) {
            return false; // a faulty earlier stage has shown a wrong number
        }

        ProofStep step{numbers, {}, {}, {}, std::popcount(layouts.front() & shared), {}};
        for (std::size_t index = 0; index < cells.size(); ++index) {
            if ((shared >> index & 1U) != 0) {
                step.shared.push_back(cells[index]);
            }
            const auto mined = [&](unsigned mines) { return (mines >> index & 1U) != 0; };
            if (std::all_of(layouts.begin(), layouts.end(), mined)) {
                step.mines.push_back(cells[index]);
            } else if (std::none_of(layouts.begin(), layouts.end(), mined)) {
                step.safe.push_back(cells[index]);
            }
        }
        const bool is_news = !step.safe.empty() || !step.mines.empty();
        if (is_news) {
            record(std::move(step));
        }
        return is_news;
    }

    int mines_around(Position number) const {
        return static_cast<int>(std::count_if(facts_.begin(), facts_.end(), [&](const Fact& fact) {
            return fact.is_mine && distance(fact.cell, number) <= 1;
        }));
    }

    void record(ProofStep step) {
        for (const Fact& fact : facts_) {
            if (touches_any(fact.cell, step.numbers)) {
                const std::set<std::size_t>& earlier = steps_[fact.step].rests_on;
                step.rests_on.insert(earlier.begin(), earlier.end());
                step.rests_on.insert(fact.step);
            }
        }
        for (const bool is_mine : {false, true}) {
            for (const Position cell : is_mine ? step.mines : step.safe) {
                facts_.push_back({cell, is_mine, steps_.size()});
                std::erase_if(undecided_, [&](Position at) { return distance(at, cell) == 0; });
            }
        }
        steps_.push_back(std::move(step));
    }

    const Board& shown_;
    std::vector<Position> numbers_;
    std::vector<Position> undecided_;
    std::vector<Fact> facts_;
    std::vector<ProofStep> steps_;
};

} // namespace

std::vector<ProofStep> proof_steps(const Board& shown) {
    return Prover(shown).run();
}

} // namespace sweep::game
