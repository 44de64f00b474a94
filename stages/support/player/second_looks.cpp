#include "player/second_looks.hpp"

#include "player/answers.hpp"
#include "player/deals.hpp"

#include <algorithm>
#include <utility>

namespace sweep::player {
namespace {

// While it lives, runs answer no question by themselves.
class Silence {
public:
    explicit Silence(Launcher& launcher)
        : launcher_(launcher), questions_(std::exchange(launcher.questions, {})) {}
    ~Silence() { launcher_.questions = std::move(questions_); }

private:
    Launcher& launcher_;
    std::vector<Question> questions_;
};

} // namespace

bool goes_on_after_an_answer(const Position& now, Cell next_move) {
    Player& player = now.player;
    const auto goes_on = [&](Run& run) {
        if (run.reply().end != Reply::waits || player.has_hidden_board(run.reply())) {
            return false;
        }
        const auto board = player.view_with(run.type(player.words_for(next_move)), next_move);
        return board && keeps_open_cells(now.shown, *board);
    };
    return now.shown.open_cells() > 0 && !player.has_hidden_board(now.run.reply()) &&
           answer_that_leads(player, now.run, goes_on);
}

bool shows_mines_on_request(const Position& now, Cell hit) {
    Player& player = now.player;
    const auto has_mines = [&](const Grid& board) {
        return symbol_of_mines(board, now.deal.mines, hit).has_value() &&
               board.drawn_over(now.shown) != now.shown;
    };
    const auto shows_mines = [&](const Run& run) {
        const std::vector<Grid> boards = player.boards(run.reply());
        return !player.starts_round(run.reply()) &&
               std::any_of(boards.begin(), boards.end(), has_mines);
    };
    if (answer_that_leads(player, now.run, shows_mines)) {
        return true;
    }
    const Lines& typed = now.run.typed();
    if (typed.back() == split(player.words_for(hit), '\n').back()) {
        return false;
    }
    const Silence silence(player.launcher);
    const Run unanswered = player.run(now.run.deal(), {typed.begin(), typed.end() - 1});
    return answer_that_leads(player, unanswered, shows_mines).has_value();
}

bool ends_at_later_mine(const Position& now, Cell first) {
    constexpr std::size_t most_lives = 5;
    const Grid& mines = now.deal.mines;
    Cells others =
        mines.size().cells_where([&](Cell cell) { return mines.is_mine(cell) && cell != first; });
    others.resize(std::min(others.size(), most_lives - 1));
    Run run = now.player.run(now.run.deal(), now.run.lines());
    return std::any_of(others.begin(), others.end(), [&](Cell mine) {
        run.type(now.player.words_for(mine));
        return now.player.round_is_over(run);
    });
}

bool begins_next_level(const Position& now, Cell last_move) {
    Player& player = now.player;
    const auto is_new = [&](const Reply& reply) {
        const std::vector<Grid> boards = player.boards(reply);
        return player.has_unread_board(reply) ||
               (!boards.empty() &&
                player.completed(boards.back(), now.shown).count(hidden) > now.shown.count(hidden));
    };
    return is_new(now.run.reply()) ||
           is_new(player.after(now.run, player.words_for(last_move)).reply());
}

bool only_the_win_is_in_trouble(const Position& now, Cell last_move) {
    Player& player = now.player;
    const Lines alone = up_to_opening(player, now.deal) + Lines{player.words_for(last_move)};
    return trouble_in(now.run, Part::win) &&
           !trouble_in(player.run(now.run.deal(), alone), Part::win);
}

bool keeps_half_a_move(const Position& now) {
    Player& player = now.player;
    const auto is_move = [&](const Run& before, const char* number) {
        const Run run = player.after(before, number);
        const std::vector<Grid> boards = player.boards(run.reply());
        return std::any_of(boards.begin(), boards.end(), [&](const Grid& board) {
            return board.open_cells() > now.shown.open_cells();
        });
    };
    for (const char* number : {"3", "6"}) {
        if (is_move(now.run, number)) {
            return !is_move(player.run(now.run.deal(), up_to_opening(player, now.deal)), number);
        }
    }
    return false;
}

bool takes_another_move(const Position& now, Cell last_move) {
    constexpr std::size_t most_tries = 3;
    const Size size = now.deal.mines.size();
    Cells cells = size.cells_where([&](Cell cell) {
        return cell != last_move && !now.shown.is_open(cell) && !now.deal.mines.is_mine(cell);
    });
    std::stable_partition(cells.begin(), cells.end(), [&](Cell cell) { return size.has(cell, 1); });
    cells.resize(std::min(cells.size(), most_tries));
    return std::any_of(cells.begin(), cells.end(), [&](Cell cell) {
        const Run run = now.player.after(now.run, now.player.words_for(cell));
        return now.player.view_with(run.reply(), cell).has_value();
    });
}

} // namespace sweep::player
