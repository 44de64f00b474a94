#include "game/hint.hpp"

#include "game/autoplay.hpp"
#include "game/reasons.hpp"

#include <algorithm>

namespace sweep::game {
namespace {

constexpr int most_steps_told = 6;

// With no blank inside, so that no line ends in the middle of it.
std::string cell_name(Position cell) {
    return '(' + std::to_string(cell.row) + ',' + std::to_string(cell.col) + ')';
}

std::string cell_names(const std::vector<Position>& cells) {
    Lines names;
    for (const Position cell : cells) {
        names.push_back(cell_name(cell));
    }
    return join(names, ", ");
}

bool is_among(Position cell, const std::vector<Position>& cells) {
    return std::any_of(cells.begin(), cells.end(), [&](Position other) {
        return other.row == cell.row && other.col == cell.col;
    });
}

struct Choice {
    Position cell;
    const ProofStep* step; // null if it takes more than two numbers at a time
};

// Of these cells, the one with the shortest proof.
Choice easiest_of(const std::vector<Position>& cells, const std::vector<ProofStep>& steps) {
    const auto effort = [](const ProofStep& step) {
        return step.rests_on.size() + 2 * step.numbers.size();
    };
    Choice best{cells.front(), nullptr};
    for (const ProofStep& step : steps) {
        for (const Position cell : cells) {
            if ((is_among(cell, step.safe) || is_among(cell, step.mines)) &&
                (best.step == nullptr || effort(step) < effort(*best.step))) {
                best = {cell, &step};
            }
        }
    }
    return best;
}

std::string in_words(const ProofStep& step, const Board& shown, const Messages& messages) {
    const auto digit = [&](Position at) { return shown[at.row][at.col] - '0'; };
    const char* key = step.numbers.size() == 2           ? "solver.why.two"
                      : step.safe.empty()                ? "solver.why.full"
                      : digit(step.numbers.front()) == 0 ? "solver.why.zero"
                                                         : "solver.why.satisfied";
    std::string text = messages.say(key, {{"a", digit(step.numbers.front())},
                                          {"first", cell_name(step.numbers.front())},
                                          {"b", digit(step.numbers.back())},
                                          {"second", cell_name(step.numbers.back())},
                                          {"cells", cell_names(step.shared)},
                                          {"shared", step.shared_mines}});
    if (!step.mines.empty()) {
        text += messages.say("solver.why.so-mines", {{"cells", cell_names(step.mines)}});
    }
    if (!step.safe.empty()) {
        text += messages.say("solver.why.so-safe", {{"cells", cell_names(step.safe)}});
    }
    return text;
}

std::string proof_of(const Choice& choice, const std::vector<ProofStep>& steps, const Board& shown,
                     const Messages& messages) {
    if (choice.step == nullptr) {
        return messages.say("solver.why.many");
    }
    Lines lines;
    for (const std::size_t earlier : choice.step->rests_on) {
        lines.push_back(in_words(steps[earlier], shown, messages));
    }
    lines.push_back(in_words(*choice.step, shown, messages));
    if (const int count = static_cast<int>(lines.size()); count > most_steps_told) {
        const int left_out = count - most_steps_told + 1;
        lines.erase(lines.begin() + 1, lines.begin() + left_out);
        lines.front() = messages.say("solver.why.earlier", {{"count", left_out}});
    }
    return "- " + join(lines, "\n- ");
}

} // namespace

Sentence hint(GameTable& table, Position /*unused*/) {
    const Game& game = table.round().game;
    Deductions found = deduce(game.shown);
    if (const std::optional<Position> cell = false_claim(game.mines, game.shown, found)) {
        return {"solver.hint.false", {{"cell", cell_name(*cell)}}};
    }
    const auto has_flag = [&](Position at) { return game.shown[at.row][at.col] == flagged_cell; };
    std::erase_if(found.mines, has_flag);
    if (found.safe.empty() && found.mines.empty()) {
        return {table.round().has_moved ? "solver.hint.none" : "solver.hint.first-move"};
    }

    const std::vector<ProofStep> steps = proof_steps(game.shown);
    const Choice choice = easiest_of(found.safe.empty() ? found.mines : found.safe, steps);
    const char* key = found.safe.empty()      ? "solver.hint.mine"
                      : has_flag(choice.cell) ? "solver.hint.wrong-flag"
                                              : "solver.hint.safe";
    return {key,
            {{"cell", cell_name(choice.cell)},
             {"why", proof_of(choice, steps, game.shown, table.console().messages)}}};
}

} // namespace sweep::game
