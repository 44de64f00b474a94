// How the checks of stage 04 call your functions. You need not read this.
#pragma once

#include "harness/harness.hpp"
#include "harness/survival.hpp"
#include "mine_counting.hpp"

#include <algorithm>

using namespace sweep;

struct Count {
    Observed result;
    int number;
    bool looked_around; // it read several cells
};

inline Count counted(const Board& mines, Cell cell) {
    Trial trial(call_text("count_mines(mines, ", cell.row, cell.col));
    trial.given("panel.mines", mines);
    int number = 0;
    bool looked_around = false;
    trial.run(
        [&] {
            number = count_mines(mines, cell.row, cell.col);
            looked_around = runtime::measures().steps > 3;
        },
        number, looked_around);
    trial.answer = {number};
    return {Observed(std::move(trial)), number, looked_around};
}

inline int mines_beside(const Move& move) {
    return opened(move.mines, move.cell) - '0';
}

// Whether the mines raise the count by `rise`. What it starts from is another claim's business.
inline bool count_rises_by(int rise, const Board& mines, Cell cell) {
    const Count without = counted(filled_board(size_of(mines), safe_cell), cell);
    const Count with = counted(mines, cell);
    const bool rises = without.result->returned() && with.result->returned() &&
                       with.number == static_cast<long long>(without.number) + rise;
    return rises || (with.result == rise && without.result == 0);
}

// A count that looks at the neighbours is no constant, even if it fails to see their mines.
inline bool tries_to_count(const Board& mines, Cell cell) {
    const Count count = counted(mines, cell);
    return count.looked_around || count.result == mines_beside({mines, mines, cell});
}

inline const Board no_mines = mine_board({"000", "000", "000"});
inline const Board ring_of_mines = mine_board({"111", "101", "111"});

// open_cell calls count_mines, and is not to blame if that never returns.
inline bool counting_breaks_down() {
    return dies_or([] { return broke_off(*counted(no_mines, {2, 2}).result); });
}

struct Opening {
    Observed opened; // what open_cell returned
    Observed shown;  // the board afterwards
};

inline Opening open_on(const Board& mines, Board shown, Cell cell) {
    Trial trial(call_text("open_cell(mines, shown, ", cell.row, cell.col));
    trial.given("panel.mines", mines);
    trial.given("panel.before", shown);
    int count = 0;
    trial.run([&] { count = open_cell(mines, shown, cell.row, cell.col); }, count, shown);
    trial.answer = {count, std::move(shown)};
    const Observed result(std::move(trial));
    return {result, result};
}

inline Opening open_on(const Board& mines, Cell cell) {
    return open_on(mines, all_hidden(mines), cell);
}

// To refuse every cell is not to tell one from another.
inline bool accepts_a_hidden_cell() {
    if (counting_breaks_down()) {
        return true;
    }
    const Observed result = open_on(no_mines, {2, 2}).shown;
    return !result->left(all_hidden(no_mines)) || result == shown_board({"***", "*0*", "***"});
}

// The cell must show its count, or else the wrong one that count_mines gave.
inline bool opens_with_its_count(const Move& move) {
    const Observed result = open_on(move.mines, move.shown, move.cell).shown;
    const Answer right{1, with_cell(move.shown, move.cell, opened(move.mines, move.cell))};
    if (result == right) {
        return true;
    }
    const Count count = counted(move.mines, move.cell);
    if (count.result == mines_beside(move) ||
        count.result->stopped_by(runtime::Reason::not_written)) {
        return result == right;
    }
    if (!count.result->returned()) {
        return true;
    }
    // A count that is wrong may be a digit already, or differ from one call to the next.
    const char found = result->cell(move.cell.row, move.cell.col);
    const bool follows = found == static_cast<char>('0' + static_cast<unsigned>(count.number)) ||
                         counted(move.mines, move.cell).number != count.number;
    return (follows && result == Answer{1, with_cell(move.shown, move.cell, found)}) ||
           result == right;
}

inline bool opens_with_its_count(Picture mines, Cell cell) {
    return opens_with_its_count({mine_board(mines), all_hidden(mine_board(mines)), cell});
}

// A digit that is always the same shows no count, unless a slip in count_mines makes it so.
inline bool digit_depends_on_the_mines() {
    const Count count = counted(ring_of_mines, {2, 2});
    if (count.looked_around && count.number == counted(no_mines, {2, 2}).number) {
        return true;
    }
    const char without = open_on(no_mines, {2, 2}).shown->cell(2, 2);
    const Observed with = open_on(ring_of_mines, {2, 2}).shown;
    return with->cell(2, 2) != without || with == shown_board({"***", "*8*", "***"});
}
