// Part of the checks of stage 15: calls the solver, and judges its claims.
#pragma once

#include "layouts.hpp"
#include "solver.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace sweep {

// How claims are drawn.
constexpr char safe_mark = 'S';
constexpr char mine_mark = 'M';

class Attempt {
public:
    explicit Attempt(Picture rows) : Attempt(shown_board(rows)) {}

    explicit Attempt(Board shown) : shown_(std::move(shown)), trial_("deduce(shown)") {
        trial_.given("panel.shown", shown_);
        trial_.run([&] {
            // The usual limits leave too little room for a solver that tries every layout.
            const long long cells = 1LL * shown_.height() * shown_.width();
            runtime::begin_watch({(100 + 20 * cells) * most_layouts, 3000});
            found_ = deduce(shown_);
        });
    }

    // Every claim is certain, and these proofs are among them.
    bool expect_found(const Layouts& layouts, const std::vector<Proof>& proofs) const {
        if (!returned()) {
            return trial_.expect_that(false, {}); // which reports how the call ended
        }
        return expect_certain(layouts, found_.safe, false) &&
               expect_certain(layouts, found_.mines, true) && expect_all_of(proofs);
    }

    // The same, for the cells that a picture marks with S or M.
    bool expect_found(Picture rows) const {
        const Board wanted = shown_board(rows);
        const Layouts layouts(shown_);
        std::vector<Proof> proofs = layouts.proofs(Reach::two_numbers);
        std::erase_if(proofs, [&](const Proof& proof) {
            return wanted[proof.cell.row][proof.cell.col] != mark_for(proof.is_mine);
        });
        const int marks = count_of(wanted, safe_mark) + count_of(wanted, mine_mark);
        REQUIRE(static_cast<int>(proofs.size()) == marks); // or the picture asks too much
        return expect_found(layouts, proofs);
    }

    // Questions for a diagnosis. They fail nothing.
    bool returned() const { return trial_.returned(); }
    bool calls_safe(int row, int col) const { return lists(found_.safe, {row, col}); }
    bool calls_mine(int row, int col) const { return lists(found_.mines, {row, col}); }
    bool is_silent() const { return returned() && found_.safe.empty() && found_.mines.empty(); }
    bool gave(Picture rows) const { return returned() && marked() == shown_board(rows); }

private:
    static constexpr long long most_layouts = 1LL << most_frontier_cells;

    static char mark_for(bool is_mine) { return is_mine ? mine_mark : safe_mark; }

    static bool lists(const std::vector<Position>& claims, Cell cell) {
        return std::any_of(claims.begin(), claims.end(), [&](Position claim) {
            return claim.row == cell.row && claim.col == cell.col;
        });
    }

    bool is_stored(Cell cell) const {
        return cell.row >= 0 && cell.row < shown_.height() && cell.col >= 0 &&
               cell.col < shown_.width();
    }

    Board marked() const {
        Board board = shown_;
        for (const bool is_mine : {false, true}) {
            for (const Position claim : is_mine ? found_.mines : found_.safe) {
                if (is_stored({claim.row, claim.col})) {
                    board[claim.row][claim.col] = mark_for(is_mine);
                }
            }
        }
        return board;
    }

    static std::string name_of(Cell cell) { return call_text("(", cell.row, cell.col); }

    bool expect_certain(const Layouts& layouts, const std::vector<Position>& claims,
                        bool is_mine) const {
        for (const Position claim : claims) {
            const Cell cell{claim.row, claim.col};
            const bool playable = lies_on(size_of(shown_), cell);
            if (!playable || !is_covered(shown_[cell.row][cell.col])) {
                Trial failure = trial_;
                failure.scene.with_border = !playable && is_stored(cell);
                failure.given("solver.panel.yours", marked());
                const char* key = playable ? "solver.open-cell" : "solver.off-board";
                return failure.expect_that(false, {key, {{"cell", name_of(cell)}}},
                                           is_stored(cell) ? cell : Cell{-1, -1});
            }
            if (const std::optional<Board> layout = layouts.one_where(cell, !is_mine)) {
                Trial failure = trial_;
                failure.given("solver.panel.yours", with_cell(marked(), cell, mark_for(is_mine)));
                failure.given("solver.panel.layout", *layout);
                const char* key = is_mine ? "solver.may-be-safe" : "solver.may-be-mine";
                return failure.expect_that(false, {key, {{"cell", name_of(cell)}}}, cell);
            }
        }
        return true;
    }

    // The first proof that is missing rests only on cells that the solver did find.
    bool expect_all_of(const std::vector<Proof>& proofs) const {
        for (const Proof& proof : proofs) {
            if (!lists(proof.is_mine ? found_.mines : found_.safe, proof.cell)) {
                Trial failure = trial_;
                failure.given("solver.panel.yours", marked());
                const std::string key = std::string("solver.missed-") +
                                        (proof.is_mine ? "mine" : "safe") +
                                        (proof.numbers.size() == 1 ? ".one" : ".two");
                return failure.expect_that(false,
                                           {key,
                                            {{"cell", name_of(proof.cell)},
                                             {"first", name_of(proof.numbers.front())},
                                             {"second", name_of(proof.numbers.back())}}},
                                           proof.cell);
            }
        }
        return trial_.expect_that(true, {}); // ends the check, if it failed earlier
    }

    Board shown_;
    Trial trial_;
    Deductions found_;
};

} // namespace sweep
