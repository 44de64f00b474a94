// What the checks of one program share: the deals that have been learnt, and what was found.
#pragma once

#include "player/game.hpp"

#include <functional>
#include <set>

namespace sweep::player {

// How far the player got. All beyond that could not be judged.
enum class Reach { nothing, menu, board, moves, rounds, areas };

struct Result {
    Findings findings; // each was seen twice
    Reach reach = Reach::nothing;
    std::set<Part> unseen = {};     // without a deal; they earn nothing
    bool had_unread_screen = false; // a board or a question, which cut a game short
    bool ran_out_of_time = false;
};

class Examination {
public:
    explicit Examination(Player& of) : player(of) {}

    // Keeps what is found again when the same is played once more.
    void check(const std::function<Findings()>& find);
    Outcome check_game(const Game& game, const std::function<void(Finding&)>& adjust = {});
    bool has_found(const char* key) const { return has_problem(result.findings, key); }
    bool has_missed(Part part) const;

    Run start(const Lines& lines) { return player.run(1, lines); }
    Lines quick_loss(const Deal& deal) const;

    // Adds to `deals`. Every program gets the same ones, in the same order.
    bool learn_one_more();

    Player& player;
    std::vector<Deal> deals;
    bool mines_vary = false; // in number, from round to round
    Result result;

private:
    bool is_known(const Finding& finding) const;

    int next_deal_ = 1;
};

} // namespace sweep::player
