// Claims about one side of a deal each, so that one fault costs one criterion.
// Stages 03 and 12 name their function `place` before they include this. You need not read it.
#pragma once

#include "harness/harness.hpp"

#include <algorithm>
#include <climits>
#include <set>

// Every stored cell that is no longer safe, as its place in reading order. So a mine that lies in
// the border, or has the wrong symbol, still counts as placed.
inline std::vector<int> places_taken(const Board& mines) {
    std::vector<int> places;
    const std::string cells = panel_of("", mines).cells;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        if (cells[index] != safe_cell) {
            places.push_back(static_cast<int>(index));
        }
    }
    return places;
}

// One call, on a board with no mines yet. It may have been stopped.
struct Deal {
    Size size;
    int count;
    Observed result;
    Random random_before;
    Random random_after;

    const Board& mines() const { return *result->answer.board; }
    int placed() const { return static_cast<int>(places_taken(mines()).size()); }
    bool used_random() const { return !calls::Type<Random>::same(random_before, random_after); }

    bool is_refused() const { return result == Answer{false, filled_board(size, safe_cell)}; }

    // What goes wrong once it has set to work is another claim's business.
    bool is_not_refused() const { return !result->gave(false) || result == true; }

    bool has_its_count() const {
        const int found = placed();
        const std::string cells = panel_of("", mines()).cells;
        return result.holds(found == count,
                            {"layout.count", {{"expected", count}, {"actual", found}}}) &&
               result.holds(std::count(cells.begin(), cells.end(), mine_cell) == count,
                            {"layout.symbols"});
    }

    bool does_not_crash() const { return result.holds_so_far(!result->was_lost(), {}); }

    bool stays_in_the_array() const {
        return result.holds_so_far(!result->stopped_by(Fault::outside_board), {});
    }

    bool keeps_to_playable_cells() const {
        const std::optional<Cell> stray = stray_in_border(mines(), safe_cell);
        return stays_in_the_array() &&
               result.holds_so_far(!stray, {"layout.border"}, stray.value_or(Cell{-1, -1}));
    }

    bool is_valid() const {
        return result == true && keeps_to_playable_cells() && has_its_count() &&
               result.holds(mines().height() == size.rows + 2 && mines().width() == size.cols + 2,
                            {"layout.resized"});
    }

    bool draws_from_random() const {
        return result.holds_so_far(used_random(), {"layout.no-draw"});
    }

    bool repeats(const Deal& earlier) const {
        return result.holds_so_far(mines() == earlier.mines(), {"layout.same-seed"});
    }

    bool differs_from(const Deal& earlier) const {
        return result.holds_so_far(mines() != earlier.mines(), {"layout.repeats"});
    }
};

inline Deal deal(Size size, int count, const Random& random = fresh_random(),
                 std::optional<runtime::Limits> limits = {}) {
    const bool is_possible = count >= 0 && count < size.rows * size.cols;
    const char* cause = is_possible ? "" : "mine-count-unchecked";
    const CallOptions options{.may_be_stopped = true,
                              .limits = limits,
                              .mistake_if_it_hangs = cause,
                              .mistake_if_it_crashes = cause};
    const auto result = place.with(options)(filled_board(size, safe_cell), count, random);
    return {size, count, result, random, result.random.value()};
}

// Many calls, or fewer if one of them is stopped.
inline std::vector<Deal> deals(Size size, int count, int runs) {
    std::vector<Deal> all;
    while (static_cast<int>(all.size()) < runs && (all.empty() || all.back().result->returned())) {
        all.push_back(deal(size, count));
    }
    return all;
}

inline bool are_valid(const std::vector<Deal>& all) {
    return std::all_of(all.begin(), all.end(), [](const Deal& one) { return one.is_valid(); });
}

inline bool places_some_mine() {
    return deal({9, 9}, 1).placed() > 0 || deal({2, 2}, 2).placed() > 0 ||
           deal({9, 9}, 10).placed() > 0 || deal({3, 3}, 3).has_its_count();
}

// Whether the gaps between the mines are too varied for a pattern.
inline bool is_scattered(const Board& mines) {
    const std::vector<int> places = places_taken(mines);
    std::set<int> gaps;
    for (std::size_t index = 1; index < places.size(); ++index) {
        gaps.insert(places[index] - places[index - 1]);
    }
    return gaps.size() >= 6;
}

// From any source, even a wrong one. A number that is drawn and never used does not count.
inline bool picks_by_chance() {
    const auto vary = [](const std::vector<Deal>& all) {
        return std::any_of(all.begin(), all.end(),
                           [&](const Deal& one) { return one.mines() != all[0].mines(); });
    };
    if (vary(deals({9, 9}, 1, 10)) || vary(deals({9, 9}, 2, 10))) {
        return true;
    }
    // A loop that never ends is stopped early, before it has filled the whole board.
    if (is_scattered(deal({16, 16}, 40, fresh_random(), runtime::Limits{600, 100}).mines())) {
        return true;
    }
    const Deal large = deal({16, 16}, 40);
    return large.result.holds_so_far(is_scattered(large.mines()), {"layout.no-chance"});
}
