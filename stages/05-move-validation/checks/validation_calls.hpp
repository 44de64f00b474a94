// How the checks of stage 05 call your functions. You need not read this.
#pragma once

#include "harness/harness.hpp"
#include "move_validation.hpp"

using namespace sweep;

inline const Value nothing = "std::nullopt";

inline Value position(int row, int col) {
    return call_text("Position{", row, col, "}");
}

inline Observed parsed(const std::string& line) {
    Trial trial("parse_position(" + string_literal(line) + ")");
    std::optional<Position> move;
    trial.run([&] { move = parse_position(line); }, move);
    trial.answer = {move ? position(move->row, move->col) : nothing};
    return Observed(std::move(trial));
}

// Whether the line gives a position, the right one or not.
inline bool accepts(const std::string& line) {
    const Observed move = parsed(line);
    return move.holds(!move->gave(nothing), {"parse.refused"});
}

inline bool tells_apart(const std::string& one, const std::string& other) {
    const Value first = parsed(one)->answer.value;
    const Observed second = parsed(other);
    return second.holds(!second->gave(first), {"parse.same", {{"line", string_literal(one)}}});
}

inline const Value ok = "MoveCheck::ok";
inline const Value off_board = "MoveCheck::off_board";
inline const Value already_open = "MoveCheck::already_open";
inline const Value flagged = "MoveCheck::flagged";

inline Value spelled(MoveCheck check) {
    switch (check) {
    case MoveCheck::ok:
        return ok;
    case MoveCheck::off_board:
        return off_board;
    case MoveCheck::already_open:
        return already_open;
    case MoveCheck::flagged:
        return flagged;
    }
    return static_cast<int>(check);
}

inline Observed checked(const Board& shown, Cell cell) {
    Trial trial(call_text("check_move(shown, ", cell.row, cell.col));
    trial.given("panel.shown", shown);
    MoveCheck check{};
    trial.run([&] { check = check_move(shown, cell.row, cell.col); }, check);
    trial.answer = {spelled(check)};
    return Observed(std::move(trial));
}

// The middle of a 3 x 3 board whose cells all look alike: no slip with an index matters there.
inline Observed checked_among_its_like(char looks) {
    const std::string row(3, looks);
    return checked(shown_board({row.c_str(), row.c_str(), row.c_str()}), {2, 2});
}

// Parts of lines, drawn from the seed.

inline std::string any_of(const Lines& choices) {
    return choices[seeded_random().below(static_cast<int>(choices.size()))];
}

inline int any_number() {
    return seeded_random().below(200) - 50;
}

inline std::string any_numeral() {
    return std::to_string(any_number());
}

inline std::string any_blanks() {
    return any_of({" ", ",", "\t", "\r", "  ", ", ", " ,", ",,", " \r"});
}

// With blanks between the words, and sometimes before and after them.
inline std::string line_of(const Lines& words) {
    std::string line;
    for (const std::string& word : words) {
        line += line.empty() && seeded_random().below(2) == 0 ? "" : any_blanks();
        line += word;
    }
    return seeded_random().below(2) == 0 ? line : line + any_blanks();
}
