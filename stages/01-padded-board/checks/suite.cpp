// The checks of stage 01. Read them if you like, but do not edit them.
#include "harness/harness.hpp"
#include "padded_board.hpp"

using namespace sweep;

namespace {

Trial try_make(Size size, char fill) {
    const std::string closing = std::string(", '") + fill + "')";
    Trial trial(call_text("make_board(", size.rows, size.cols, closing.c_str()));
    trial.scene.with_border = true;
    trial.run([&] { trial.answer.board = make_board(size.rows, size.cols, fill); });
    return trial;
}

// The stored size of the board that it made, even if it then wrote outside that board.
Size stored_size(const Trial& making) {
    if (making.stopped_by(runtime::Reason::outside_board)) {
        return {making.measures().stop->height, making.measures().stop->width};
    }
    return making.returned() ? Size{making.answer.board->height(), making.answer.board->width()}
                             : Size{-1, -1};
}

Trial try_count(const char* call, int (*count)(const Board&), Size size) {
    const Board board = filled_board(size, hidden_cell);
    Trial trial(call);
    trial.given("panel.board", board);
    trial.run([&] { trial.answer.value = count(board); });
    return trial;
}

Trial try_rows(Size size) {
    return try_count("row_count(board)", row_count, size);
}

Trial try_cols(Size size) {
    return try_count("col_count(board)", col_count, size);
}

Trial try_playable(Size size, Cell cell) {
    const Board board = filled_board(size, hidden_cell);
    Trial trial(call_text("is_playable(board, ", cell.row, cell.col));
    trial.given("panel.board", board);
    trial.run([&] { trial.answer.value = is_playable(board, cell.row, cell.col); });
    return trial;
}

const RangeTest range{try_playable, false};

} // namespace

TEST_CASE("a board is stored with a border on every side") {
    const Trial trial = try_make({1, 1}, '*');
    trial.expect(shown_board({"*"}));

    const Size stored = stored_size(trial);
    const Size larger = stored_size(try_make({20, 20}, '*'));
    blame_if(stored.rows == larger.rows && stored.rows > 3, "size-hard-coded");
    blame_if(stored.cols == larger.cols && stored.cols > 3, "size-hard-coded");
    blame_if(stored.rows == 1 || stored.rows == 2, "border-missing");
    blame_if(stored.cols == 1 || stored.cols == 2, "border-missing");
    blame_if(stored.rows == 3 && stored.cols == 3 && trial.cell(1, 1) == '*', "border-not-filled");

    const Trial zeros = try_make({1, 1}, '0');
    zeros.expect(mine_board({"0"}));
    blame_if(zeros.cell(1, 1) == '0', "border-not-filled");
}

TEST_CASE("make_board takes the rows first, then the columns") {
    const Trial wide = try_make({1, 2}, '0');
    wide.expect(mine_board({"00"}));
    const bool square_is_right = try_make({2, 2}, '0').left(mine_board({"00", "00"}));
    blame_if(square_is_right, "rows-cols-swapped");

    try_make({2, 1}, '0').expect(mine_board({"0", "0"}));
    blame_if(square_is_right, "rows-cols-swapped");
}

TEST_CASE("row_count and col_count leave the border out") {
    for (const Size size : {Size{1, 2}, Size{5, 3}}) {
        try_rows(size).expect(size.rows);
        blame_if(try_rows({2, 7}).gave(7), "rows-cols-swapped");
        blame_if(try_rows(size).gave(9) || try_rows(size).gave(11), "size-hard-coded");

        try_cols(size).expect(size.cols);
        blame_if(try_cols({7, 2}).gave(7), "rows-cols-swapped");
        blame_if(try_cols(size).gave(9) || try_cols(size).gave(11), "size-hard-coded");
    }
}

TEST_CASE("each corner is playable" * easy) {
    for (const Cell corner : {Cell{1, 1}, Cell{1, 2}, Cell{2, 1}, Cell{2, 2}}) {
        try_playable({2, 2}, corner).expect(true);
        blame_if(range.refuses_the_edge(), "edge-refused");
    }
}

TEST_CASE("a long board is playable from end to end" * easy) {
    for (const Size size : {Size{1, 2}, Size{2, 1}, Size{1, 10}, Size{10, 1}, Size{12, 12}}) {
        try_playable(size, {size.rows, size.cols}).expect(true);
        blame_if(range.has_a_fixed_size(), "size-hard-coded");
        blame_if(range.swaps_rows_and_cols(), "rows-cols-swapped");
    }
}

TEST_CASE("playable cells are numbered from 1") {
    try_playable({1, 1}, {1, 1}).expect(true);
    for (const Cell cell : {Cell{0, 1}, Cell{1, 0}, Cell{-1, 1}, Cell{1, -1}}) {
        try_playable({1, 1}, cell).expect(false);
        blame_if(range.lacks_lower_bound(), "lower-bound-missing");
    }
}

TEST_CASE("the far border, and all beyond it, is not playable" * easy) {
    for (const Cell cell : {Cell{2, 1}, Cell{1, 2}, Cell{99, 99}}) {
        try_playable({1, 1}, cell).expect(false);
    }
}

TEST_CASE("every small board, and many large ones" * against_reference) {
    const auto try_size = [](Size size) {
        same_as_reference([&] { return try_make(size, size.rows % 2 == 0 ? '*' : 'F'); });
        same_as_reference([&] { return try_rows(size); });
        same_as_reference([&] { return try_cols(size); });
        const Board board = filled_board(size, hidden_cell);
        for (const std::vector<Cell>& cells : {cells_of(board), cells_off(board)}) {
            for (const Cell cell : cells) {
                same_as_reference([&] { return try_playable(size, cell); });
            }
        }
    };
    for (const Size size : small_sizes()) {
        try_size(size);
    }
    for (const Size size : seeded_sizes()) {
        try_size(size);
    }
}
