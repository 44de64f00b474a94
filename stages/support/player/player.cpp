#include "player/player.hpp"

#include "base/crash_signs.hpp"
#include "player/answers.hpp"
#include "player/search.hpp"

#include <algorithm>
#include <cstdlib>

namespace sweep::player {
namespace {

// An index that runs on and on leaves the stack at its other end, and the sanitizer calls that an
// overflow too. But then its list of calls is not cut off at 250.
bool index_left_stack(const std::string& report) {
    const std::size_t overflow = report.find("stack-overflow");
    if (overflow == std::string::npos) {
        return false;
    }
    const std::string calls = report.substr(overflow);
    return fault_in_report(report.substr(0, overflow)) == Fault::array && contains(calls, " #1 ") &&
           contains(calls, "SUMMARY") && !contains(calls, " #200 ");
}

bool hides_cells(const std::vector<Grid>& grids) {
    return std::any_of(grids.begin(), grids.end(),
                       [](const Grid& grid) { return grid.count(hidden) > 0; });
}

// After a loss, a board may still hide cells, but it marks a mine with something that is no count.
bool is_in_play(const std::vector<Grid>& grids) {
    return hides_cells(grids) && std::none_of(grids.begin(), grids.end(), [](const Grid& grid) {
               return grid.size().first_cell(
                   [&](Cell cell) { return grid.is_open(cell) && !is_count(grid[cell]); });
           });
}

} // namespace

// In a stage's file the harness catches what is thrown. Here nothing does.
Fault fault_of(const Reply& reply) {
    if (contains(reply.report, "terminate called") ||
        contains(reply.report, "uncaught exception")) {
        return Fault::thrown;
    }
    if (index_left_stack(reply.report)) {
        return Fault::array;
    }
    const Fault reported = fault_in_report(reply.report);
    return reported == Fault::none ? fault_of_crash(reply.crash) : reported;
}

std::string Player::readable(const std::string& line) const {
    std::string text;
    for (const std::string& character : characters_of(line, !characters.empty())) {
        const auto known = characters.find(character);
        text += known == characters.end() ? character : known->second;
    }
    return printable(platform::as_utf8(text));
}

bool Player::has_spread() const {
    return std::any_of(seen.begin(), seen.end(),
                       [](const SeenMove& move) { return move.spreads(); });
}

bool Player::spreads_from_numbers() const {
    return std::any_of(seen.begin(), seen.end(), [](const SeenMove& move) {
        return move.spreads() && count_around(move.mines, move.cell) > 0;
    });
}

std::vector<Grid> Player::boards(const Reply& reply) const {
    std::vector<Grid> grids;
    if (manner.reader && reply.end != Reply::spins) {
        for (const PrintedBoard& board : manner.reader->boards(reply.text)) {
            grids.push_back(board.grid);
        }
    }
    return grids;
}

std::vector<Grid> Player::boards_left_on_screen(Reply reply) const {
    reply.text = since_last_clear(reply.text);
    return boards(reply);
}

Grid Player::first_view(const Reply& start) const {
    Grid all_hidden(manner.size);
    for (const Grid& board : has_hidden_board(start) ? std::vector<Grid>{} : boards(start)) {
        const bool has_area = board.count('1') > 0 && board.count('0') > 0;
        if (board.count(hidden) > 0 && (has_area || board.open_cells() == 1)) {
            return board.drawn_over(all_hidden);
        }
    }
    return all_hidden;
}

std::optional<Grid> Player::view_with(const Reply& reply, Cell cell) const {
    std::optional<Grid> found;
    for (const Grid& board : boards(reply)) {
        const int most_hidden = found ? found->count(hidden) : 0;
        const bool is_redrawn = most_hidden > 1 && board.count(hidden) == most_hidden - 1 &&
                                keeps_open_cells(*found, board);
        if (board.is_open(cell) && (board.count(hidden) > most_hidden || is_redrawn)) {
            found = board;
        }
    }
    return found;
}

Lines Player::lines_beside_boards(const Reply& reply) const {
    Lines lines = plain_lines(reply.text);
    for (const PrintedBoard& board : manner.reader->boards(reply.text)) {
        for (std::size_t at = board.first_line; at <= board.last_line; ++at) {
            lines[at].clear();
        }
    }
    std::erase_if(lines, [](const std::string& line) { return trimmed(line).empty(); });
    return lines;
}

bool Player::has_unread_board(const Reply& reply) const {
    constexpr int most_ragged = 3;
    const Size size = manner.reader->size();
    int alike = 0; // lines in a row of about one width, with dividing lines left out
    int last_width = 0;
    for (const std::string& line : lines_beside_boards(reply)) {
        if (line.find_first_not_of(" \t-=_+|") == std::string::npos) {
            continue;
        }
        const auto width = static_cast<int>(characters_of(line).size());
        alike = std::abs(width - last_width) <= most_ragged ? alike + 1 : 1;
        last_width = width;
        if (alike >= size.rows && width >= size.cols) {
            return true;
        }
    }
    return false;
}

bool Player::has_cut_board(const Reply& reply) const {
    const std::vector<PrintedBoard> printed = manner.reader->boards(reply.text);
    return std::any_of(printed.begin(), printed.end(), [&](const PrintedBoard& board) {
        return board.drawn != manner.reader->printed_size();
    });
}

std::string Player::last_line(const Reply& reply) const {
    const Lines lines = plain_lines(reply.text);
    std::size_t end = lines.size();
    while (end > 0 && wording(lines[end - 1]).empty()) {
        --end;
    }
    std::string words = end == 0 ? "" : wording(lines[end - 1]);
    if (words.empty() || ends_round.contains(words) || !manner.reader) {
        return words;
    }
    const auto printed = manner.reader->boards(reply.text);
    return printed.empty() || printed.back().last_line + 1 < end ? words : "";
}

void Player::learn_move_prompt(const Reply& start) {
    manner.move_prompt = last_line(start);
    ends_round[manner.move_prompt] = false;
}

bool Player::asks_for_move(const Reply& reply) const {
    const std::string line = last_line(reply);
    return manner.move_prompt.empty() ? line.empty() : line.ends_with(manner.move_prompt);
}

bool Player::is_at_menu(const Reply& reply) const {
    return reply.end == Reply::waits && ends_in_prompt(reply.text, manner.menu_prompt);
}

bool Player::is_surely_at_menu(const Reply& reply) {
    constexpr std::ptrdiff_t lines_that_tell = 3;
    if (!is_at_menu(reply)) {
        return false;
    }
    Lines menu = plain_lines(run(1, manner.to_menu).reply().text);
    std::erase_if(menu, [](const std::string& line) { return wording(line).empty(); });
    menu.erase(menu.begin(), menu.end() - std::min(std::ssize(menu), lines_that_tell));
    return ends_in_prompt(reply.text, wording(join(menu, "")));
}

bool Player::has_hidden_board(const Reply& reply) const {
    const std::vector<Grid> grids = boards(reply);
    return std::any_of(grids.begin(), grids.end(),
                       [](const Grid& grid) { return grid.open_cells() == 0; });
}

bool Player::starts_round(const Reply& reply) const {
    if (reply.end != Reply::waits || is_at_menu(reply)) {
        return false;
    }
    if (!manner.has_first_board) {
        const auto known = ends_round.find(last_line(reply));
        return known != ends_round.end() && !known->second;
    }
    return has_hidden_board(reply);
}

bool Player::has_begun_again(const Reply& reply) {
    if (manner.from_menu.empty() || !starts_round(reply)) {
        return starts_round(reply);
    }
    // A program that prints its mines for debugging has an open board beside every hidden one.
    const Reply start = run(1, to_round()).reply();
    const std::vector<Grid> grids = boards(start);
    return last_line(reply) == last_line(start) &&
           std::all_of(grids.begin(), grids.end(),
                       [](const Grid& grid) { return grid.open_cells() == 0; });
}

bool Player::takes_move(const Run& run) {
    const auto opens = [&](Cell cell) {
        const Reply reply = after(run, words_for(cell)).reply();
        const auto view = view_with(reply, cell);
        return view && is_count((*view)[cell]) && !has_hidden_board(reply);
    };
    const Cells cells = first_moves(manner.size);
    return manner.notation && asks_for_move(run.reply()) && boards(run.reply()).empty() &&
           std::any_of(cells.begin(), cells.end(), opens);
}

bool Player::round_is_over(const Run& run) {
    const Reply& reply = run.reply();
    if (reply.end != Reply::waits || is_at_menu(reply)) {
        return reply.end == Reply::waits || reply.end == Reply::exited;
    }
    const std::vector<Grid> grids = boards(reply);
    if (grids.size() > 1 && grids[0].open_cells() > 0 && grids.back().open_cells() == 0 &&
        (manner.from_menu.empty() || has_begun_again(reply))) {
        return true;
    }
    // One prompt, such as ">>", may ask for a move, and below an open board whether to play again.
    const bool is_open = !grids.empty() && !hides_cells(grids);
    std::map<std::string, bool>& known = is_open ? ends_open_round : ends_round;
    const std::string line = last_line(reply);
    if (!known.contains(line)) {
        // After "press any key to leave", a line that is no move ends the program too.
        const bool over =
            way_to_round(run) || (!line.empty() && after(run, "").reply().end == Reply::exited);
        // A letter may also make a loop run until the round ends.
        known[line] = over && !takes_move(run);
    }
    return known[line];
}

std::optional<Lines> Player::way_to_round(const Run& run) {
    std::optional<Lines> found;
    const auto starts_after = [&](const Lines& first) {
        Run again = this->run(run.deal(), run.lines());
        Lines way;
        for (const std::string& line : first + manner.from_menu) {
            way.push_back(line);
            if (starts_round(again.type(line))) {
                found = way;
                return true;
            }
            if (!boards(again.reply()).empty()) {
                break; // the round is still on
            }
        }
        return false;
    };
    // The program may first say "press Enter", or ask whether to play again.
    const Lines firsts[] = {{},       {""},     {"1"}, {"y"}, {"Y"}, {manner.again_word},
                            {"", ""}, {"", "y"}};
    if (std::any_of(std::begin(firsts), std::end(firsts), starts_after)) {
        return found;
    }
    // Below a board that is still in play, a word may be the command to give up.
    if (run.reply().end != Reply::waits || is_in_play(boards(run.reply()))) {
        return std::nullopt;
    }
    const Lines question{join(lines_beside_boards(run.reply()), "\n")};
    for (const std::string& key :
         named_keys(*this, question, run.lines(), "{}", run.deal()) + Lines{"0", "2"}) {
        if (starts_after({key})) {
            manner.again_word = key;
            break;
        }
    }
    return found;
}

namespace {

std::optional<Finding> signs_of_trouble(const Run& run, Part part) {
    const Reply& reply = run.reply();
    switch (reply.end) {
    case Reply::crashed: {
        Finding finding(part, {"own.crash", {{"fault", message_key(fault_of(reply))}}}, run);
        finding.fault = fault_of(reply);
        return finding;
    }
    case Reply::spins:
        if (run.input_ended()) {
            return Finding(part, {"own.never-ends"}, run, "spins-at-end-of-input");
        }
        return Finding(part, {part == Part::letters ? "own.spins-at-letters" : "own.spins"}, run);
    case Reply::swells: {
        Finding finding(part, {message_key(Fault::memory)}, run);
        finding.fault = Fault::memory;
        return finding;
    }
    case Reply::stalls:
        return Finding(part, {"own.stalls"}, run);
    default:
        break;
    }
    if (contains(reply.report, "AddressSanitizer") || contains(reply.report, "runtime error:")) {
        const Fault fault = fault_in_report(reply.report);
        const char* key = fault == Fault::array          ? "own.overrun"
                          : fault == Fault::int_overflow ? "own.int-overflow"
                                                         : "own.undefined";
        return Finding(part, {key}, run);
    }
    return std::nullopt;
}

} // namespace

Sentence after_bad_input(Part part) {
    return {part == Part::repeat         ? "own.after-repeat"
            : part == Part::letters      ? "own.after-letters"
            : part == Part::too_large    ? "own.after-too-large"
            : part == Part::too_small    ? "own.after-too-small"
            : part == Part::end_of_input ? "own.after-end"
                                         : ""};
}

std::optional<Finding> trouble_in(const Run& run, Part part) {
    auto finding = signs_of_trouble(run, part);
    if (finding) {
        finding->is_trouble = true;
        const bool names_input =
            is_among(finding->problem.key, {"own.never-ends", "own.spins-at-letters"});
        finding->detail = names_input ? Sentence{} : after_bad_input(part);
    }
    return finding;
}

Findings trouble_at_end_of_input(Run run) {
    if (run.reply().end != Reply::waits) {
        return {};
    }
    run.end_input();
    const auto trouble = trouble_in(run, Part::end_of_input);
    return trouble ? Findings{*trouble} : Findings{};
}

} // namespace sweep::player
