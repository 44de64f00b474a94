#include "player/hidden_boards.hpp"

#include "player/search.hpp"

#include <algorithm>

namespace sweep::player {
namespace {

constexpr int deals_compared = 20;

template <typename Rank>
std::string best_of(const Lines& texts, Rank rank) {
    return *std::max_element(texts.begin(), texts.end(), [&](const auto& one, const auto& other) {
        return rank(one) < rank(other);
    });
}

int cells_on(const std::string& screen) {
    const auto reader = BoardReader::learn(screen, true);
    return reader ? reader->size().cells() : 0;
}

// An area differs from deal to deal. So of all the forms of a row, the hidden one has the most
// symbols that are no digits, or else it is the commonest.
std::string without_areas(const Lines& screens) {
    std::map<std::size_t, std::vector<Lines>> by_height; // a loss prints other lines
    std::size_t usual = 0;
    for (const std::string& screen : screens) {
        const Lines lines = plain_lines(screen);
        by_height[lines.size()].push_back(lines);
        usual = by_height[lines.size()].size() > by_height[usual].size() ? lines.size() : usual;
    }
    std::string text;
    for (std::size_t at = 0; at < usual; ++at) {
        Lines forms;
        for (const Lines& lines : by_height[usual]) {
            forms.push_back(lines[at]);
        }
        const auto rank = [&](const std::string& form) {
            return std::pair(wording(form).size(), std::count(forms.begin(), forms.end(), form));
        };
        text += best_of(forms, rank) + '\n';
    }
    return text;
}

Reply reply_to_move(Player& player, int deal, const Lines& to_round, Cell cell) {
    return player.run(deal, to_round + Lines{Notation{}.words_for(cell)}).reply();
}

} // namespace

std::string board_after_a_move(Player& player, const Lines& to_round) {
    const Cells cells = first_moves(player.rules.size);
    Lines screens;
    for (int deal = 1; deal <= deals_compared; ++deal) {
        const Reply reply = reply_to_move(player, deal, to_round, cells[(deal - 1) % cells.size()]);
        screens.push_back(reply.text);
        // A screen that does not depend on the move is no round's.
        if (reply.end == Reply::spins ||
            std::count(screens.begin(), screens.end(), reply.text) > deals_compared / 4) {
            break;
        }
    }
    // The rows beside an area may look like a smaller board.
    screens.push_back(without_areas(screens));
    const std::string best = best_of(screens, cells_on);
    return cells_on(best) > 0 ? best : "";
}

std::string later_board_of(Player& player) {
    constexpr int most_deals = 3; // a board whose only open cell is in a corner cannot be learnt
    const Lines way = player.to_round();
    std::string board = board_after_a_move(player, way);
    const Reply reply = reply_to_move(player, 1, way, first_moves(player.rules.size)[0]);
    const std::string menu = wording(player.run(1, player.manner.to_menu).reply().text);
    const bool ends_round = player.manner.has_menu && ends_in_prompt(reply.text, menu) &&
                            !ends_in_prompt(player.run(1, way).reply().text, menu);
    for (int deal = 1; deal <= most_deals && ends_round && board.empty(); ++deal) {
        for (const Cell cell : player.rules.size.every_cell()) {
            if (std::string screen = reply_to_move(player, deal, way, cell).text;
                cells_on(screen) > 0) {
                return screen;
            }
        }
    }
    return board;
}

std::string first_board_without_area(Player& player) {
    Lines screens;
    for (int deal = 1; deal <= deals_compared; ++deal) {
        screens.push_back(player.run(deal, player.to_round()).reply().text);
    }
    return without_areas(screens);
}

} // namespace sweep::player
