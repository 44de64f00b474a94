#include "player/own_answers.hpp"

#include "player/deals.hpp"
#include "player/hidden_boards.hpp"

#include <algorithm>
#include <set>

namespace sweep::player {
namespace {

// The way to a round, each time with one answer changed.
std::vector<Lines> other_ways(const Lines& way) {
    std::vector<Lines> ways;
    for (std::size_t at = 0; at < way.size(); ++at) {
        for (const char* answer : {"0", "1", "2", "3", "8", "e", "m", "h"}) {
            if (!way[at].empty() && way[at] != answer) {
                ways.push_back(way);
                ways.back()[at] = answer;
            }
        }
    }
    return ways;
}

// The banners of a menu look like a board too, above all if a letter makes it come forever.
// A round waits for a move, and hides its cells as the one that was played does.
std::optional<BoardReader> board_of_round(Player& player, const Lines& way) {
    const Reply reply = player.run(1, way).reply();
    const BoardReader& played = *player.manner.reader;
    const auto reader = player.manner.has_first_board
                            ? BoardReader::learn(reply.text)
                            : BoardReader::learn(board_after_a_move(player, way), true);
    const bool is_round = reader && reply.end == Reply::waits && !player.is_at_menu(reply) &&
                          reader->hidden_symbol() == played.hidden_symbol();
    return is_round ? reader : std::nullopt;
}

// A level may be asked for below the first board, where it passes for a question before the move.
std::optional<Deal> deal_with_other_answer(Player& player) {
    const std::vector<Question> usual = player.launcher.questions;
    if (usual.empty() || player.run(1, player.to_round()).typed() == player.to_round()) {
        return std::nullopt;
    }
    player.launcher.questions[0].answer = usual[0].answer == "2" ? "1" : "2";
    auto deal = learn_deal(player, 1, player.to_round());
    player.launcher.questions = usual;
    return deal && deal->opening ? deal : std::nullopt;
}

// The parts of the rules that come out otherwise with other answers, at the same time of day.
std::set<Part> chosen_by_answers(Player& player) {
    std::set<Part> chosen;
    if (!player.launcher.arguments.empty()) {
        chosen.insert(Part::size);
    }
    std::optional<Deal> usual;
    const auto compare_with = [&](const std::optional<Deal>& other) {
        usual = usual ? usual : learn_deal(player, 1, player.to_round());
        if (usual && other && other->mines != usual->mines) {
            const bool as_many = other->mines.count('1') == usual->mines.count('1');
            chosen.insert(as_many ? Part::new_mines : Part::size);
        }
    };
    for (const Lines& way : other_ways(player.to_round())) {
        const auto reader = board_of_round(player, way);
        if (!reader) {
            continue;
        }
        if (reader->size() != player.manner.reader->printed_size()) {
            chosen.insert(Part::size);
        } else {
            compare_with(learn_deal(player, 1, way));
        }
    }
    if (const auto other = deal_with_other_answer(player)) {
        compare_with(other);
    }
    return chosen;
}

bool may_be_chosen(const Finding& finding) {
    return finding.part == Part::size || finding.problem.key.starts_with("own.same-every-");
}

} // namespace

void drop_what_answers_chose(Player& player, Findings& findings) {
    if (std::none_of(findings.begin(), findings.end(), may_be_chosen)) {
        return;
    }
    const std::set<Part> chosen = chosen_by_answers(player);
    std::erase_if(findings, [&](const Finding& finding) {
        return may_be_chosen(finding) && chosen.contains(finding.part);
    });
}

} // namespace sweep::player
