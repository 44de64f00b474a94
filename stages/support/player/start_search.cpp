// The way from the start of a program to a round, and the key that leaves its menu.
#include "player/answers.hpp"
#include "player/deals.hpp"
#include "player/hidden_boards.hpp"
#include "player/search.hpp"

#include <algorithm>
#include <deque>

namespace sweep::player {
namespace {

constexpr int most_screens = 14;
constexpr std::size_t most_keys_in_a_row = 6;

Lines without_repeats(const Lines& keys) {
    Lines unique;
    for (const std::string& key : keys) {
        add_once(unique, key);
    }
    return unique;
}

// The course's answers to questions on the rows, the columns and the mines.
Lines measures_of(const Rules& rules) {
    return {std::to_string(rules.size.rows), std::to_string(rules.size.cols),
            std::to_string(rules.mines)};
}

bool is_measure(const Rules& rules, const std::string& key) {
    return key != rules.play_key && is_among(key.substr(0, key.find(' ')), measures_of(rules));
}

std::size_t measures_among(const Rules& rules, const Lines& keys) {
    return std::count_if(keys.begin(), keys.end(),
                         [&](const std::string& key) { return is_measure(rules, key); });
}

// Of the keys that lead to one screen, only the first is followed. So the next measure comes first,
// for a question that takes any number. Then comes what a title screen or a menu may want.
Lines start_keys(const Rules& rules, const Lines& here) {
    const Lines measures = measures_of(rules);
    return without_repeats({measures[std::min<std::size_t>(measures_among(rules, here), 2)],
                            rules.play_key, "", "1", "2", "3", "0", measures[2], "y", "Y", "a", "A",
                            "p", "s", "e"});
}

// A question may name the range of its answer, as in "How many mines (30-90)?".
Lines limits_on(std::string screen) {
    const auto is_no_digit = [](char symbol) { return symbol < '0' || symbol > '9'; };
    std::replace_if(screen.begin(), screen.end(), is_no_digit, ' ');
    Lines numbers = split(screen, ' ');
    std::erase(numbers, "");
    return {numbers.end() - std::min<std::ptrdiff_t>(std::ssize(numbers), 2), numbers.end()};
}

// A program that ends at once may want the measures on its command line.
Reply first_screen(Player& player) {
    const Lines all = measures_of(player.rules);
    for (const Lines& arguments : {Lines{}, all, Lines{all[0], all[2]}, Lines{all[0]}}) {
        player.launcher.arguments = arguments;
        player.launcher.replies.clear();
        if (Reply reply = player.run(1, {}).reply(); reply.end == Reply::waits) {
            return reply;
        }
    }
    player.launcher.arguments.clear();
    player.launcher.replies.clear();
    return {};
}

// A letter that is typed for a number stays in the input, and answers the next screen as well.
// So does the second digit, where one character is read.
bool falls_through(const std::string& key, const Reply& reply, const std::string& this_screen,
                   const Lines& known) {
    const std::string words = wording(reply.text);
    return (key.size() > 1 || key[0] > '9') &&
           std::any_of(known.begin() + 1, known.end(), [&](const std::string& screen) {
               return !screen.empty() && screen != this_screen && words.starts_with(screen);
           });
}

// Breadth first, through screens that are new.
class BoardSearch {
public:
    explicit BoardSearch(Player& player) : player_(player) {}

    // Each way on from the first screen that leads to a hidden board: they may be levels.
    std::vector<Lines> ways() {
        title_ = plain_lines(player_.run(1, {}).reply().text);
        known_ = {wording(join(title_, ""))};
        for (int count = 0; count < most_screens && !screens_.empty() && ways_.empty(); ++count) {
            const Lines here = screens_.front();
            screens_.pop_front();
            try_keys_at(here);
        }
        if (ways_.empty()) {
            return ways_to_a_move();
        }
        // A measure is the best answer after another one. Alone, it may be a level that does not
        // exist.
        const auto is_likely = [&](const Lines& way) {
            const bool follows_one = way.size() > 1 && is_measure(player_.rules, way.end()[-2]);
            return is_measure(player_.rules, way.back()) == follows_one;
        };
        std::stable_partition(ways_.begin(), ways_.end(), is_likely);
        return ways_;
    }

private:
    // The first screen at which a move brings a board. The last answer may be the number of mines.
    std::vector<Lines> ways_to_a_move() {
        for (const Lines& here : visited_) {
            // In silence, it may be waiting for the second number of a move.
            if (!here.empty() && !player_.run(1, here).reply().is_blank() &&
                !board_after_a_move(player_, here).empty()) {
                Lines with_mines = here;
                with_mines.back() = std::to_string(player_.rules.mines);
                return {here, with_mines};
            }
        }
        return {};
    }

    void try_keys_at(const Lines& here) {
        visited_.push_back(here);
        const std::string screen = player_.run(1, here).reply().text;
        const std::size_t waiting = screens_.size();
        for (const std::string& key : start_keys(player_.rules, here)) {
            try_key(here + Lines{key}, wording(screen));
        }
        if (!ways_.empty() || screens_.size() > waiting) {
            return;
        }
        const Lines measures = measures_of(player_.rules);
        const Lines rarer{measures[0] + ' ' + measures[1], join(measures, " "), "easy"};
        Lines named = named_keys(player_, {screen}, here);
        std::reverse(named.begin(), named.end()); // a menu names its easiest level first
        for (const std::string& key : rarer + named + limits_on(screen)) {
            try_key(here + Lines{key}, wording(screen));
        }
    }

    void try_key(const Lines& way, const std::string& screen) {
        const Run run = player_.run(1, way);
        const Reply& reply = run.reply();
        const std::string& key = way.back();
        if (run.lines() != way || falls_through(key, reply, screen, known_)) {
            return;
        }
        const std::string words = wording(reply.text);
        const bool goes_on = reply.end == Reply::waits;
        // The banners of a menu that comes again and again look like a board.
        const auto board = BoardReader::learn(reply.text);
        const bool is_banner =
            board && !board->has_labels() && is_among(board->first_line(), title_);
        if (board && !is_banner && (goes_on || key == player_.rules.play_key)) {
            ways_.push_back(way);
            return;
        }
        // In silence it waits for a further number, or, after Enter, still for the first.
        const bool leads_on = words.empty() && (key.empty() || is_measure(player_.rules, key))
                                  ? !key.empty()
                                  : is_new(words);
        if (goes_on && way.size() < most_keys_in_a_row && leads_on) {
            known_.push_back(words);
            // A title screen takes any key, but Enter leaves nothing behind for the menu.
            screens_.insert(way == Lines{""} ? screens_.begin() : screens_.end(), way);
        }
    }

    // A screen that ends as a known one does is that one again, after a complaint.
    bool is_new(const std::string& words) const {
        return std::none_of(known_.begin(), known_.end(), [&](const std::string& other) {
            return other.empty() ? words.empty() : words.ends_with(other);
        });
    }

    Player& player_;
    std::deque<Lines> screens_{Lines{}};
    Lines title_; // the first screen
    Lines known_; // the wording of each screen
    std::vector<Lines> visited_;
    std::vector<Lines> ways_;
};

bool ends_program(Player& player, const Lines& to_menu, const std::string& key) {
    Run run = player.run(1, to_menu);
    const std::string menu = prompt_of(run.reply().text, {});
    if (run.reply().end != Reply::waits) {
        return false;
    }
    const Reply& reply = run.type(key);
    if (reply.is_blank() || ends_in_prompt(reply.text, menu) || BoardReader::learn(reply.text)) {
        return reply.end == Reply::exited;
    }
    // It may say "press Enter", or ask whether the player is sure. After a mere complaint, the
    // menu's own key to exit would work too.
    const auto exits = [](const Run& each) { return each.reply().end == Reply::exited; };
    const auto confirms = [&](Run& answered) {
        const Run alone = player.run(1, to_menu + Lines{answered.lines().back()});
        answered.type("");
        return exits(answered) && !exits(player.after(alone, ""));
    };
    return exits(run) || answer_that_leads(player, run, confirms);
}

// Whether both keys lead to one screen, as any answer does when a name or a seed is asked for.
bool lead_alike(Player& player, const Lines& here, const std::string& one,
                const std::string& other) {
    return wording(player.run(1, here + Lines{one}).reply().text) ==
           wording(player.run(1, here + Lines{other}).reply().text);
}

// Any letter makes scanf fail, and that may end the program. Such a key is none of the menu's.
bool is_exit_key(Player& player, const Lines& to_menu, const std::string& key) {
    const std::string unknown = key[0] > '9' ? "z" : player.rules.unused_key();
    return ends_program(player, to_menu, key) &&
           (key == player.rules.exit_key || !lead_alike(player, to_menu, key, unknown) ||
            !ends_program(player, to_menu, unknown));
}

// The menu is the first screen on the way at which some key ends the program. Failing that, it is
// the first at which a single key matters. A question on the size is none, nor is what follows it.
void find_menu(Player& player, const Lines& way) {
    Manner& manner = player.manner;
    const Rules& rules = player.rules;
    const auto split_at = [&](Lines::const_iterator key) {
        manner.to_menu.assign(way.begin(), key);
        manner.from_menu.assign(key, way.end());
        return key != way.end() && !key->empty() && !is_measure(rules, *key);
    };
    for (auto key = way.begin(); key != way.end(); ++key) {
        for (const std::string& exit : without_repeats(
                 {rules.exit_key, "0", "2", "1", "3", "4", "5", "6", "9", "q", "n", "e"})) {
            if (split_at(key) && exit != *key && is_exit_key(player, manner.to_menu, exit) &&
                !lead_alike(player, manner.to_menu, *key, exit)) {
                manner.exit_key = exit;
                manner.has_menu = true;
                return;
            }
        }
    }
    for (auto key = way.begin(); key != way.end(); ++key) {
        if (split_at(key) && key->size() == 1 && measures_among(rules, manner.to_menu) < 2 &&
            !lead_alike(player, manner.to_menu, *key, rules.unused_key())) {
            manner.has_menu = true;
            return;
        }
    }
    split_at(std::find_if(way.begin(), way.end(), [](const auto& key) { return !key.empty(); }));
}

// What tells the menu from the later screens, and also from a question that ends alike: all of it
// that comes again after a wrong key. A move may end the round, and then the menu follows it.
std::string menu_prompt(Player& player, const std::string& menu, Lines later_screens,
                        const std::string& after_a_move) {
    const std::string first = wording(menu);
    const std::string again = wording(
        player.run(1, player.manner.to_menu + Lines{player.rules.unused_key()}).reply().text);
    const auto start = std::mismatch(first.rbegin(), first.rend(), again.rbegin(), again.rend());
    const std::string repeated(start.first.base(), first.end());
    if (!ends_in_prompt(after_a_move, repeated)) {
        later_screens.push_back(after_a_move);
    }
    const std::string least = prompt_of(menu, later_screens);
    return !least.empty() && repeated.size() > least.size() ? repeated : least;
}

// The first board may be drawn with another size than those after a move.
bool follow_later_boards(Player& player) {
    Manner& manner = player.manner;
    const Manner before = manner;
    const auto later = BoardReader::learn(later_board_of(player), true);
    if (!manner.has_first_board || !manner.reader->has_labels() || !later || !later->has_labels() ||
        later->printed_size() == manner.reader->printed_size()) {
        return false;
    }
    manner.odd_first_board = manner.reader->printed_size();
    manner.has_first_board = false;
    manner.reader = later;
    if (find_moves(player)) {
        return true;
    }
    manner = before;
    return false;
}

// Takes this to be the way to a round. Returns whether moves can then be made.
bool follow(Player& player, const Lines& way) {
    Manner& manner = player.manner = {};
    player.launcher.questions.clear();
    player.ends_round.clear();
    player.ends_open_round.clear();
    player.pauses_tried.clear();
    find_menu(player, way);

    Run run = player.run(1, {});
    Lines screens{run.reply().text};
    for (const std::string& line : way) {
        screens.push_back(run.type(line).text);
    }
    const auto menu = screens.begin() + std::ssize(manner.to_menu);
    const Lines later_screens(menu + 1, screens.end());
    std::string later_board;
    manner.reader = BoardReader::learn(screens.back());
    if (!manner.reader && run.reply().end == Reply::waits) {
        manner.has_first_board = false;
        const std::string board = later_board_of(player);
        later_board = board.empty() ? first_board_without_area(player) : board;
        manner.reader = BoardReader::learn(later_board, true);
    }
    manner.menu_prompt =
        manner.has_menu ? menu_prompt(player, *menu, later_screens, later_board) : "";
    if (manner.has_menu && ends_in_prompt(screens.back(), wording(*menu))) {
        manner.menu_prompt = wording(*menu); // the round is over before its first move
    }
    manner.screens.assign(screens.begin(), screens.end() - 1);
    if (!manner.reader || run.reply().end != Reply::waits) {
        return false;
    }
    return find_moves(player) || follow_later_boards(player);
}

// Of several levels, the one that is the course's game, or else has its size. The last key may also
// be the number of mines.
Lines best_level(Player& player, std::vector<Lines> ways) {
    const auto size_of = [&](const Lines& way) {
        const auto reader = BoardReader::learn(player.run(1, way).reply().text);
        return reader ? reader->size() : Size{0, 0};
    };
    const bool has_right_size = std::any_of(ways.begin(), ways.end(), [&](const Lines& way) {
        return size_of(way) == player.rules.size;
    });
    const Size size = has_right_size ? player.rules.size : size_of(ways[0]);
    std::erase_if(ways, [&](const Lines& way) { return size_of(way) != size; });
    bool takes_moves = true; // if one level does not, the others will not either
    for (const Lines& way : ways) {
        if (takes_moves || way.back() == std::to_string(player.rules.mines)) {
            takes_moves = follow(player, way);
            const auto deal = takes_moves ? learn_deal(player, 1, way) : std::nullopt;
            player.launcher.questions.clear();
            if (deal && deal->mines.count('1') == player.rules.mines) {
                return way;
            }
        }
    }
    return ways[0];
}

} // namespace

void find_manner(Player& player) {
    const Reply first = first_screen(player);
    // A board without labels that takes no move may be a title's banner.
    const auto board = BoardReader::learn(first.text);
    if (board && (follow(player, {}) || board->has_labels())) {
        return;
    }
    // Where no key exits, the key to play may only be one of several levels.
    const Lines usual{player.rules.play_key};
    if (BoardReader::learn(player.run(1, usual).reply().text) &&
        (!follow(player, usual) || !player.manner.exit_key.empty())) {
        return;
    }
    player.launcher.questions.clear();
    const std::vector<Lines> ways = BoardSearch(player).ways();
    // In silence it waits for a second number, so the first screen may ask for a move already.
    if (ways.empty() && player.run(1, usual).reply().is_blank() && follow(player, {})) {
        return;
    }
    follow(player, ways.empty() ? usual : ways.size() == 1 ? ways[0] : best_level(player, ways));
}

} // namespace sweep::player
