// The checks of stage 05. Read them if you like, but do not edit them.
#include "harness/harness.hpp"
#include "move_validation.hpp"

using namespace sweep;

namespace {

const Value nothing = "std::nullopt";

Value position(int row, int col) {
    return call_text("Position{", row, col, "}");
}

Trial try_parse(const std::string& line) {
    Trial trial("parse_position(" + string_literal(line) + ")");
    trial.run([&] {
        const std::optional<Position> move = parse_position(line);
        trial.answer.value = move ? position(move->row, move->col) : nothing;
    });
    return trial;
}

bool accepts(const std::string& line) {
    const Trial trial = try_parse(line);
    return trial.returned() && !trial.gave(nothing);
}

const Value ok = "MoveCheck::ok";
const Value off_board = "MoveCheck::off_board";
const Value already_open = "MoveCheck::already_open";
const Value flagged = "MoveCheck::flagged";

Value spelled(MoveCheck check) {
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

Trial try_check(const Board& shown, Cell cell) {
    Trial trial(call_text("check_move(shown, ", cell.row, cell.col));
    trial.given("panel.shown", shown);
    trial.run([&] { trial.answer.value = spelled(check_move(shown, cell.row, cell.col)); });
    return trial;
}

Trial try_hidden_board(Size size, Cell cell) {
    return try_check(filled_board(size, hidden_cell), cell);
}

const RangeTest range{try_hidden_board, off_board};

void sweep_lines() {
    const Lines words = split("1 0 23 -4 007 -0 2147483647 -2147483648 x 2x x2 - --1 4- 1.5 5. 1e3 "
                              "0x1 3;4 2147483648 -2147483649 4294967297 99999999999999999999",
                              ' ');
    const Lines blanks = {" ", ",", "\t", "\r", "  ", ", ", " ,", ",,", " \r"};
    for (const std::string& first : words) {
        same_as_reference([&] { return try_parse(first); });
        for (const std::string& second : words) {
            same_as_reference([&] { return try_parse(join({first, second}, " ")); });
        }
    }

    Random& random = seeded_random();
    const auto any_of = [&](const Lines& choices) {
        return choices[random.below(static_cast<int>(choices.size()))];
    };
    for (int run = 0; run < 600; ++run) {
        std::string line = random.below(2) == 0 ? "" : any_of(blanks);
        const int count = run % 3 == 0 ? random.below(5) : 2;
        for (int index = 0; index < count; ++index) {
            line += random.below(5) == 0 ? any_of(words) : std::to_string(random.below(200) - 50);
            line += index + 1 < count || random.below(2) == 0 ? any_of(blanks) : "";
        }
        same_as_reference([&] { return try_parse(line); });
    }
}

} // namespace

TEST_CASE("two numbers make a position") {
    try_parse("1 2").expect(position(1, 2));
    try_parse("16 30").expect(position(16, 30));
    try_parse("-1 99").expect(position(-1, 99));
}

TEST_CASE("commas, tabs and extra spaces are blanks") {
    try_parse("3,4").expect(position(3, 4));
    try_parse("  5 ,\t6 ").expect(position(5, 6));
    try_parse("7 8\r").expect(position(7, 8));
}

TEST_CASE("a line without two numbers is refused" * easy) {
    for (const char* line : {"a b", "1", "", "1 b", "a 1"}) {
        try_parse(line).expect(nothing);
        blame_if(accepts(line), "input-failure-ignored");
    }
}

TEST_CASE("nothing may follow the two numbers" * easy) {
    for (const char* line : {"1 2 3", "1 2x", "1 2 x"}) {
        try_parse(line).expect(nothing);
        blame_if(accepts(line), "trailing-text-accepted");
    }
}

TEST_CASE("a number too large for an int is refused" * easy) {
    try_parse("99999999999 1").expect(nothing);
    try_parse("1 2147483648").expect(nothing);
}

TEST_CASE("a cell off the board is refused" * easy) {
    for (const Cell cell :
         {Cell{0, 1}, Cell{1, 0}, Cell{-1, 1}, Cell{1, -1}, Cell{99, 99}, Cell{2, 1}, Cell{1, 2}}) {
        try_hidden_board({1, 1}, cell).expect(off_board);
        blame_if(range.is_missing(), "range-not-checked");
        blame_if(range.lacks_lower_bound(), "lower-bound-missing");
    }
}

TEST_CASE("a hidden cell may be opened, to the very edge" * easy) {
    for (const Size size : {Size{1, 1}, Size{1, 2}, Size{2, 1}, Size{1, 10}, Size{12, 12}}) {
        try_hidden_board(size, {size.rows, size.cols}).expect(ok);
        blame_if(range.has_a_fixed_size(), "size-hard-coded");
        blame_if(range.refuses_the_edge(), "edge-refused");
        blame_if(range.swaps_rows_and_cols(), "rows-cols-swapped");
    }
}

TEST_CASE("a cell that is open already is refused") {
    try_check(shown_board({"1*"}), {1, 2}).expect(ok);
    for (const char* row : {"1*", "0F", "8*"}) {
        const Trial trial = try_check(shown_board({row}), {1, 1});
        trial.expect(already_open);
        blame_if(trial.gave(ok), "repeat-move-allowed");
    }
}

TEST_CASE("a flag protects its cell") {
    try_check(shown_board({"F*"}), {1, 2}).expect(ok);
    const Trial trial = try_check(shown_board({"F*"}), {1, 1});
    trial.expect(flagged);
    blame_if(trial.gave(ok), "flag-not-respected");
}

TEST_CASE("many lines, every small board, and many large ones" * against_reference) {
    sweep_lines();
    for_each_view([](const Situation& now) {
        for (const Cell cell : now.moves) {
            same_as_reference([&] { return try_check(now.shown, cell); });
        }
    });
}
