// How the checks of stage 15 call your solver, and judge what it lists. You need not read this.
#pragma once

#include "layouts.hpp"

#include <algorithm>
#include <string>
#include <vector>

// A cell that the solver lists.
struct Claim {
    Cell cell;
    bool is_mine;

    char mark() const { return is_mine ? 'M' : 'S'; }
    bool operator==(const Claim& other) const {
        return cell.row == other.cell.row && cell.col == other.cell.col && is_mine == other.is_mine;
    }
};

// What one call of deduce gave.
struct Solution {
    Board shown;
    Observed call;
    std::vector<Claim> claims = {};

    bool has(const Claim& claim) const {
        return std::find(claims.begin(), claims.end(), claim) != claims.end();
    }

    bool calls_safe(int row, int col) const { return has({{row, col}, false}); }
    bool calls_mine(int row, int col) const { return has({{row, col}, true}); }
    bool is_silent() const { return call->returned() && claims.empty(); }
    bool is_exactly(Picture rows) const {
        return call->returned() && marked() == shown_board(rows);
    }

    // It lists the cells that the picture marks with S or M. Other claims are not looked at.
    bool finds(Picture rows) const {
        const Board wanted = shown_board(rows);
        std::vector<Proof> proofs = Layouts(shown).proofs(Reach::two_numbers);
        std::erase_if(proofs, [&](const Proof& proof) {
            return is_covered(wanted[proof.cell.row][proof.cell.col]);
        });
        const int marks = count_of(wanted, 'S') + count_of(wanted, 'M');
        REQUIRE(static_cast<int>(proofs.size()) == marks); // or the picture asks too much
        return finds_each(proofs);
    }

    bool finds_all(Reach reach) const { return finds_each(Layouts(shown).proofs(reach)); }

    // The first proof that is missing rests only on cells that the solver did find.
    bool finds_each(const std::vector<Proof>& proofs) const {
        for (const Proof& proof : proofs) {
            if (has({proof.cell, !proof.is_mine})) {
                return is_certain(); // which it is not
            }
            if (!has({proof.cell, proof.is_mine})) {
                const std::string key = std::string("solver.missed-") +
                                        (proof.is_mine ? "mine" : "safe") +
                                        (proof.numbers.size() == 1 ? ".one" : ".two");
                return fail({key,
                             {{"first", name_of(proof.numbers.front())},
                              {"second", name_of(proof.numbers.back())}}},
                            proof.cell);
            }
        }
        return call->returned();
    }

    // What it says of covered cells holds in every layout that fits the numbers.
    bool is_certain() const {
        const Layouts layouts(shown);
        for (const Claim& claim : claims) {
            const auto layout = layouts.one_where(claim.cell, !claim.is_mine);
            if (layout) {
                const char* key = claim.is_mine ? "solver.may-be-safe" : "solver.may-be-mine";
                Trial drawn = *call;
                drawn.given("solver.panel.yours", with_cell(marked(), claim.cell, claim.mark()));
                drawn.given("solver.panel.layout", *layout);
                return Observed(drawn).holds(false, {key, {{"cell", name_of(claim.cell)}}},
                                             claim.cell);
            }
        }
        return call->returned();
    }

    bool lists_only_playable_cells() const {
        return std::all_of(claims.begin(), claims.end(), [&](const Claim& claim) {
            return lies_on(size_of(shown), claim.cell) || fail({"solver.off-board"}, claim.cell);
        });
    }

    bool is_right() const {
        const auto is_of_covered_cell = [&](const Claim& claim) {
            return is_covered(shown[claim.cell.row][claim.cell.col]) ||
                   fail({"solver.open-cell"}, claim.cell);
        };
        return lists_only_playable_cells() &&
               std::all_of(claims.begin(), claims.end(), is_of_covered_cell) && is_certain() &&
               finds_all(Reach::two_numbers);
    }

    bool agrees_with(const Solution& other) const {
        return has_all_of(other) && other.has_all_of(*this);
    }

    // What it meant if it mixed up its two lists, or row and column, or if it counts from 0.
    std::vector<Solution> other_readings() const {
        std::vector<Solution> readings(3, {shown, call});
        for (const auto& [cell, is_mine] : claims) {
            readings[0].claims.push_back({cell, !is_mine});
            readings[1].claims.push_back({{cell.col, cell.row}, is_mine});
            if (can_be_drawn(cell)) { // so adding 1 cannot overflow
                readings[2].claims.push_back({{cell.row + 1, cell.col + 1}, is_mine});
            }
        }
        return readings;
    }

private:
    static std::string name_of(Cell cell) { return call_text("(", cell.row, cell.col); }

    bool has_all_of(const Solution& other) const {
        return std::all_of(other.claims.begin(), other.claims.end(),
                           [&](const Claim& claim) { return has(claim); });
    }

    bool can_be_drawn(Cell cell) const {
        return cell.row >= 0 && cell.row < shown.height() && cell.col >= 0 &&
               cell.col < shown.width();
    }

    Board marked() const {
        Board board = shown;
        for (const Claim& claim : claims) {
            if (can_be_drawn(claim.cell)) {
                board[claim.cell.row][claim.cell.col] = claim.mark();
            }
        }
        return board;
    }

    bool fail(Sentence problem, Cell cell) const {
        Trial drawn = *call;
        drawn.scene.with_border = can_be_drawn(cell) && in_border(shown, cell);
        drawn.given("solver.panel.yours", marked());
        problem.fillings.emplace_back("cell", name_of(cell));
        return Observed(drawn).holds(false, problem, can_be_drawn(cell) ? cell : Cell{-1, -1});
    }
};

// Calls your::deduce, with enough time for a solver that tries every layout.
inline Solution solve(const Board& shown, CallOptions options = {}) {
    const long long steps_per_layout = 100 + 20LL * shown.height() * shown.width();
    options.limits = runtime::Limits{steps_per_layout << most_frontier_cells, 3000};
    const auto found = your::deduce.with(options)(shown);

    Solution solution{shown, found};
    for (const Position cell : found.safe.value()) {
        solution.claims.push_back({{cell.row, cell.col}, false});
    }
    for (const Position cell : found.mines.value()) {
        solution.claims.push_back({{cell.row, cell.col}, true});
    }
    return solution;
}

inline Solution solve(Picture rows, const CallOptions& options = {}) {
    return solve(shown_board(rows), options);
}

// Some other number in the same place gets another answer.
inline bool reads_the_numbers() {
    const auto tells_apart = [](Picture safe_around, Picture mines_around) {
        const Solution full = solve(mines_around, {.may_be_stopped = true});
        const Solution zero = solve(safe_around, {.may_be_stopped = true});
        return !zero.agrees_with(full) || (zero.is_right() && full.is_right());
    };
    return tells_apart({"*0"}, {"*1"}) || tells_apart({"0*"}, {"1*"}) ||
           tells_apart({"***", "*0*", "***"}, {"***", "*8*", "***"});
}

// It makes the last proof, and makes it no longer once any of the numbers is hidden.
inline bool needs_every_number(const Solution& solution, const Proof& last) {
    const Claim claim{last.cell, last.is_mine};
    const auto is_needed = [&](Cell cell) {
        const Board without = with_cell(solution.shown, cell, hidden_cell);
        if (without == solution.shown) {
            return true; // no number
        }
        const Solution other = solve(without, {.may_be_stopped = true});
        return other.call->returned() && !other.has(claim);
    };
    const std::vector<Cell> cells = cells_of(solution.shown);
    return solution.has(claim) && std::all_of(cells.begin(), cells.end(), is_needed);
}

// On one of these boards at least, it gets as far as the last proof, and not by a guess.
// A slip in writing the answer down costs the first criterion, so it is forgiven here.
inline bool solves_one_of(std::initializer_list<Picture> boards) {
    // The first board is tried last, so that a failure is drawn with it.
    return std::any_of(std::rbegin(boards), std::rend(boards), [&](Picture rows) {
        const Solution solution = solve(rows, {.may_be_stopped = true});
        const Proof last = Layouts(solution.shown).proofs(Reach::two_numbers).back();
        const auto gets_there = [&](const Solution& answer) {
            return answer.is_certain() && answer.finds_each({last});
        };
        const std::vector<Solution> readings = solution.other_readings();
        return std::any_of(readings.begin(), readings.end(), gets_there) ||
               needs_every_number(solution, last) || gets_there(solution);
    });
}

// One number of the pair touches all the covered cells of the other.
inline bool solves_some_pair() {
    return solves_one_of({{"***", "11*"},
                          {"*11", "***"},
                          {"1*", "3*", "**"},
                          {"*1", "*1", "**"},
                          {"*****", "*011*", "*****"}});
}

// A single scan of the board follows it in one direction at most.
inline bool follows_a_proof_both_ways() {
    return solves_one_of({{"****", "*03*", "****"}}) && solves_one_of({{"****", "*30*", "****"}});
}

// With flags on the board, the answer is the same as without them, or else it is right.
inline bool flags_do_no_harm(const Board& shown) {
    Board bare = shown;
    for (const Cell cell : cells_holding(shown, flagged_cell)) {
        bare[cell.row][cell.col] = hidden_cell;
    }
    const Solution with_flags = solve(shown);
    return with_flags.agrees_with(solve(bare)) || with_flags.is_right();
}
