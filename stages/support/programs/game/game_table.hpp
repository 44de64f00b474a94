// The table of the real game. Each extra appears here when its stage is written.
#pragma once

#include "game/console.hpp"
#include "game/loaded_stages.hpp"
#include "game/round.hpp"
#include "game/settings.hpp"
#include "table.hpp"

#include <optional>

namespace sweep::game {

class GameTable : public Table {
public:
    GameTable(Console& console, const LoadedStages& loaded, const Settings& settings);

    void deal() override;
    void show_board(std::ostream& out) override;
    void show_mines(std::ostream& out) override;
    bool try_command(const std::string& line, std::ostream& out) override;
    MoveCheck check_move(int row, int col) override;
    Outcome take_turn(int row, int col) override;
    Outcome outcome() override;

    const Console& console() const { return console_; }
    const LoadedStages& loaded() const { return loaded_; }
    Round& round(); // dealt now, if the student's menu forgot to

private:
    Console& console_;
    const LoadedStages& loaded_;
    Random random_;
    std::optional<Level> fixed_level_; // nothing if the player is asked each round
    bool no_guess_;
    std::optional<Round> round_;
};

} // namespace sweep::game
