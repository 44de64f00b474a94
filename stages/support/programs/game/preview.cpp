#include "game/preview.hpp"

#include "game/dealer.hpp"
#include "game/guard.hpp"
#include "mine_counting.hpp"
#include "move_validation.hpp"
#include "padded_board.hpp"

namespace sweep::game {
namespace {

std::vector<Position> safe_cells_of(const Board& mines) {
    std::vector<Position> cells;
    for (int at = 0; at < first_level.rows * first_level.cols; ++at) {
        const Position cell{at / first_level.cols + 1, at % first_level.cols + 1};
        if (mines[cell.row][cell.col] != mine_cell) {
            cells.push_back(cell);
        }
    }
    return cells;
}

void show_captioned(Console& console, const char* caption, const Board& board) {
    console.out << '\n' << console.line(caption) << console.picture(board);
}

void show_counts(Console& console, Game game) {
    for (const Position cell : safe_cells_of(game.mines)) {
        open_cell(game.mines, game.shown, cell.row, cell.col);
    }
    show_captioned(console, "game.preview.counts", game.shown);
}

void show_validation(Console& console, const Board& shown) {
    constexpr const char* answers[] = {"ok", "off_board", "already_open", "flagged"};
    console.out << '\n' << console.line("game.preview.moves");
    for (const std::string line : {"3 4", "3,99", "three four"}) {
        const std::optional<Position> move = parse_position(line);
        const auto check =
            move ? static_cast<std::size_t>(check_move(shown, move->row, move->col)) : 0;
        const char* answer = check < std::size(answers) ? answers[check] : "?";
        console.out << "  " << padded('"' + line + '"', 14) << (move ? answer : "std::nullopt")
                    << '\n';
    }
}

void show_turns(Console& console, Game game) {
    int turns = 0;
    for (const Position cell : safe_cells_of(game.mines)) {
        ++turns;
        if (take_turn(game, cell.row, cell.col, open_cell) == Outcome::won) {
            console.out << '\n' << console.line("game.preview.won", {{"turns", turns}});
            return;
        }
    }
    console.out << '\n' << console.line("game.preview.not-won");
}

} // namespace

void show_preview(Console& console, const LoadedStages& loaded, std::uint64_t seed) {
    if (!loaded.has(stages::board)) {
        console.out << console.line("game.preview.nothing");
        return;
    }
    const Guard guard;
    const Board board = make_board(first_level.rows, first_level.cols, hidden_cell);
    if (!loaded.has(stages::display)) {
        console.out << console.line("game.preview.size", {{"rows", row_count(board)},
                                                          {"cols", col_count(board)},
                                                          {"height", board.height()},
                                                          {"width", board.width()}});
        return;
    }
    show_captioned(console, "game.preview.board", board);
    if (!loaded.can_do(stages::placement)) {
        return;
    }
    Random random(seed);
    const Game game = deal_game(loaded, first_level, random);
    show_captioned(console, "game.preview.mines", game.mines);
    if (loaded.has(stages::counting)) {
        show_counts(console, game);
    }
    if (loaded.has(stages::validation)) {
        show_validation(console, game.shown);
    }
    if (loaded.has(stages::counting) && loaded.has(stages::turns)) {
        show_turns(console, game);
    }
}

} // namespace sweep::game
