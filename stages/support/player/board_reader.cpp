#include "player/board_reader.hpp"

#include "player/ink.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace sweep::player {
namespace {

constexpr std::size_t widest_stride = 4; // from one row's line to the next
constexpr int first_picture = 0xE0;
constexpr int last_plain_label = 9; // to keep one character, 10 may be written as 0 or A

// A row is one symbol, again and again, between short labels. A row with a number may end in
// anything that holds no cell, such as a dividing line that lacks its line break.
BoardReader::Row as_row(const std::string& line, bool after_a_move) {
    const std::vector<Ink> ink = spread_out(line.size() > longest_row ? "" : line).ink;
    for (std::size_t first = 0; first < std::min(ink.size(), longest_label + 1); ++first) {
        const std::string& symbol = ink[first].character;
        const auto is_symbol = [&](std::size_t at) {
            return at < ink.size() && ink[at].character == symbol;
        };
        std::size_t end = first;
        while (is_symbol(end) || (after_a_move && is_symbol(end + 1))) {
            ++end;
        }
        const auto cells = static_cast<int>(end - first);
        if (cells < shortest_side || digit_of(symbol)) {
            continue;
        }
        const Lines before = characters_in(ink, 0, first);
        const Lines after = characters_in(ink, end, ink.size());
        const auto may_be_cell = [&](const std::string& each) {
            return each == symbol || digit_of(each);
        };
        const bool is_margin =
            whole_number(join(before, "")) && std::none_of(after.begin(), after.end(), may_be_cell);
        if (after.size() <= longest_label || is_margin) {
            return {line, symbol, before, after, cells};
        }
    }
    return {line, ""};
}

// A further row of the same board, perhaps with some cells open. Blank ones leave no ink, but
// then the row's number gives it away: it is `step` from that of its neighbour.
bool is_further_row(const std::string& line, const BoardReader::Row& row, int step) {
    const std::vector<Ink> ink = spread_out(line).ink;
    const auto same = std::count_if(ink.begin(), ink.end(),
                                    [&](const Ink& one) { return one.character == row.symbol; });
    const auto digits = std::count_if(
        ink.begin(), ink.end(), [](const Ink& one) { return digit_of(one.character).has_value(); });
    const bool is_as_long = ink.size() == spread_out(row.line).ink.size() && same <= row.cells;
    const bool has_only_cells = is_as_long && same + digits >= row.cells;
    const auto number = whole_number(join(row.before, ""));
    const int next = static_cast<int>(number.value_or(0)) + step;
    const bool has_next_number =
        number && join(characters_in(ink, 0, ink.size()), "").starts_with(std::to_string(next));
    if (same == 0) { // all open, unless it is the line of column numbers
        return has_only_cells && has_next_number && next > 0;
    }
    return has_next_number || has_only_cells || (is_as_long && 2 * same >= row.cells);
}

// With a blank among them, each cell is the character that stands nearest to its place.
std::optional<Lines> cells_by_place(const std::string& line, const BoardReader::Row& row,
                                    int wide) {
    const Spread model = spread_out(row.line, wide);
    const Spread spread = spread_out(line, wide);
    const std::size_t first = row.before.size();
    const bool fits = row.symbol.size() == 1 && first > 0
                          ? spread.ink[0].column == model.ink[0].column
                          : spread.width == model.width;
    if (!fits) {
        return std::nullopt;
    }
    Lines cells(row.cells, " ");
    for (std::size_t at = first; at + row.after.size() < spread.ink.size(); ++at) {
        const auto distance = [&](int cell) {
            return std::abs(model.ink[first + cell].column - spread.ink[at].column);
        };
        int nearest = 0;
        for (int cell = 1; cell < row.cells; ++cell) {
            nearest = distance(cell) < distance(nearest) ? cell : nearest;
        }
        if (distance(nearest) > 1 || cells[nearest] != " ") {
            return std::nullopt;
        }
        cells[nearest] = spread.ink[at].character;
    }
    return cells;
}

std::string digits_in(const std::string& text) {
    std::string digits;
    for (const std::string& character : characters_of(text)) {
        const auto value = digit_of(character);
        digits += value ? std::to_string(*value) : "";
    }
    return digits;
}

// Whichever of A and a starts a run of letters in this text, as in "A B C".
char first_letter_in(const std::string& text) {
    const std::vector<Ink> ink = spread_out(text).ink;
    const std::string letters = join(characters_in(ink, 0, ink.size()), "");
    return contains(letters, "ABC") ? 'A' : contains(letters, "abc") ? 'a' : '\0';
}

} // namespace

bool is_picture(char symbol) {
    return static_cast<unsigned char>(symbol) >= first_picture;
}

bool is_visible(char symbol) {
    return (symbol > ' ' && symbol <= '~') || is_picture(symbol);
}

bool stands_for(char symbol, int count) {
    return is_count(symbol) ? symbol == '0' + count : count == 0 && is_visible(symbol);
}

std::optional<BoardReader> BoardReader::learn(const std::string& output, bool after_a_move) {
    constexpr std::size_t most_lines = 400;
    Lines lines = plain_lines(output);
    lines.resize(std::min(lines.size(), most_lines));
    std::optional<BoardReader> best;
    for (const Drawing& drawing : drawings_in(lines)) {
        auto reader = learn_from(drawing.made_plain(lines), after_a_move);
        if (reader && !drawing.wide_symbol.empty() && reader->rows_[0].symbol[0] != hidden) {
            continue; // those words are not its cells
        }
        // Banners and dividing lines repeat a pattern too, so a board with trim must have labels.
        if (reader && (reader->has_labels() || (!best && drawing.trim.empty()))) {
            best = reader;
            best->drawing_ = drawing;
        }
        if (best && best->has_labels()) {
            break;
        }
    }
    return best;
}

std::optional<BoardReader> BoardReader::learn_from(const Lines& lines, bool after_a_move) {
    std::vector<Row> rows;
    for (const std::string& line : lines) {
        rows.push_back(as_row(line, after_a_move));
    }
    // The lines between the rows, and a menu's banner, are one symbol again and again too.
    const auto rank = [](const BoardReader& reader) {
        return std::tuple(reader.has_labels(), reader.rows_.size());
    };
    std::optional<BoardReader> best;
    for (std::size_t first = 0; first < rows.size(); ++first) {
        const Row& top = rows[first];
        for (std::size_t stride = 1; stride <= widest_stride && !top.symbol.empty(); ++stride) {
            BoardReader reader;
            for (std::size_t at = first; at < rows.size(); ++at) {
                const bool is_row = rows[at].symbol == top.symbol && rows[at].cells == top.cells;
                if (is_row != ((at - first) % stride == 0)) {
                    break;
                }
                reader.rows_.insert(reader.rows_.end(), is_row ? 1 : 0, rows[at]);
            }
            const int count = reader.size().rows;
            const bool may_divide = stride > 1 && contains("-=_+", top.symbol);
            const bool plausible = count >= shortest_side &&
                                   (reader.has_labels() || (count > shortest_side &&
                                                            top.cells <= 4 * count && !may_divide));
            const std::size_t next = first + count * stride;
            const bool is_fragment =
                plausible &&
                ((first >= stride && is_further_row(lines[first - stride], top, -1)) ||
                 (next < lines.size() && is_further_row(lines[next], reader.rows_.back(), 1)));
            if (plausible && !is_fragment && (!best || rank(reader) > rank(*best))) {
                const auto start = lines.begin() + static_cast<std::ptrdiff_t>(first);
                reader.above_.assign(
                    start - static_cast<std::ptrdiff_t>(std::min(first, widest_stride)), start);
                reader.between_.assign(start + 1, start + static_cast<std::ptrdiff_t>(stride));
                const auto end = lines.begin() + static_cast<std::ptrdiff_t>(next - stride + 1);
                reader.below_.assign(end, end + std::min<std::ptrdiff_t>(lines.end() - end, 2));
                best = reader;
            }
        }
    }
    return best;
}

Size BoardReader::size() const {
    const Size printed = printed_size();
    return {printed.rows - border.top - border.bottom, printed.cols - border.left - border.right};
}

Size BoardReader::printed_size() const {
    return {static_cast<int>(rows_.size()), rows_[0].cells};
}

bool BoardReader::has_labels() const {
    const auto differ = [&](std::size_t one, std::size_t other) {
        return rows_[one].before != rows_[other].before || rows_[one].after != rows_[other].after;
    };
    return differ(0, 1) && differ(1, 2) && differ(0, 2);
}

bool BoardReader::numbers_rows_from(int first) const {
    for (int row = 0; row < size().rows && first + row <= last_plain_label; ++row) {
        const std::string label = join(rows_[border.top + row].before, "");
        if (whole_number(digits_in(label)) != static_cast<unsigned>(first + row)) {
            return false;
        }
    }
    return true;
}

bool BoardReader::numbers_columns_from(int first) const {
    std::string numbers;
    std::string padded_numbers;
    for (int number = first; number < first + size().cols && number <= last_plain_label; ++number) {
        numbers += std::to_string(number);
        padded_numbers += '0' + std::to_string(number);
    }
    return std::any_of(above_.begin(), above_.end(), [&](const std::string& line) {
        return contains(digits_in(line), numbers) || contains(digits_in(line), padded_numbers);
    });
}

char BoardReader::row_letter() const {
    return first_letter_in(join(rows_[0].before + rows_[1].before + rows_[2].before, ""));
}

char BoardReader::column_letter() const {
    return first_letter_in(join(above_ + below_, "\n"));
}

char BoardReader::symbol_for(const std::string& character) const {
    if (character == rows_[0].symbol) {
        return hidden;
    }
    if (character.size() == 1) {
        return contains(" .-_", character) ? '0' : character[0];
    }
    const auto value = digit_of(character);
    return static_cast<char>(value ? '0' + *value
                                   : first_picture + static_cast<int>(hash_of(character) % 31));
}

std::optional<std::string> BoardReader::cells_in(const std::string& line, const Row& row) const {
    const std::vector<Ink> ink = spread_out(line.size() > longest_row ? "" : line).ink;
    const std::size_t labels = row.before.size() + row.after.size();
    if (ink.size() < labels || ink.size() > labels + row.cells) {
        return std::nullopt;
    }
    const std::size_t end = ink.size() - row.after.size();
    if (characters_in(ink, 0, row.before.size()) != row.before ||
        characters_in(ink, end, ink.size()) != row.after) {
        return std::nullopt;
    }
    if (!has_labels() && (std::count(above_.begin(), above_.end(), line) > 0 ||
                          std::count(between_.begin(), between_.end(), line) > 0)) {
        return std::nullopt;
    }
    // The mines may be printed by other code, with other spacing.
    std::optional<Lines> cells;
    if (has_labels() && ink.size() == labels + row.cells) {
        cells = characters_in(ink, row.before.size(), end);
    }
    for (const int wide : {1, 2}) {
        cells = cells ? cells : cells_by_place(line, row, wide);
    }
    if (!cells) {
        return std::nullopt;
    }
    std::string symbols;
    for (const std::string& character : *cells) {
        symbols += symbol_for(character);
    }
    return symbols;
}

// Other code may print a board with other labels: with the row's number, or with none.
std::optional<std::string> BoardReader::cells_after(const std::string& label,
                                                    const std::string& line) const {
    const bool may_be_row = line.size() <= longest_row &&
                            (label.empty() ? line.find_first_of("0123456789") != std::string::npos
                                           : trimmed(line).starts_with(label));
    const std::vector<Ink> ink = spread_out(may_be_row ? line : "").ink;
    if (ink.size() != label.size() + printed_size().cols) {
        return std::nullopt;
    }
    std::string symbols;
    for (const std::string& character : characters_in(ink, label.size(), ink.size())) {
        symbols += symbol_for(character);
    }
    const bool is_header = contains("01234567890123456789", symbols);
    return is_header ? std::nullopt : std::optional(symbols);
}

const std::optional<std::string>& BoardReader::read(const std::string& line, const Row& row) const {
    constexpr std::size_t most_kept = 2000;
    if (row.readings.size() > most_kept) {
        row.readings.clear();
    }
    const auto [reading, is_new] = row.readings.try_emplace(line);
    return is_new ? reading->second = cells_in(line, row) : reading->second;
}

int BoardReader::cells_reached_by(const std::string& line, const Row& row) const {
    const std::vector<Ink> model = spread_out(row.line).ink;
    const Spread spread = spread_out(line);
    if (spread.ink.size() == model.size()) {
        return row.cells;
    }
    const auto cells = model.begin() + std::ssize(row.before);
    return static_cast<int>(std::count_if(
        cells, cells + row.cells, [&](const Ink& cell) { return cell.column < spread.width; }));
}

std::optional<PrintedBoard> BoardReader::board_at(const Lines& lines, std::size_t first,
                                                  std::size_t stride, Labels labels) const {
    const bool can_stop = may_be_cut && labels == as_learnt && stride == between_.size() + 1;
    PrintedBoard board{Grid(size()), first, first, {0, 0}};
    for (int row = 0; row < printed_size().rows; ++row) {
        const std::size_t at = first + row * stride;
        if (at >= lines.size()) {
            break;
        }
        const int number = labels == from_one ? row + 1 : row;
        const auto cells =
            labels == as_learnt
                ? read(lines[at], rows_[row])
                : cells_after(labels == none ? "" : std::to_string(number), lines[at]);
        if (!cells) {
            break;
        }
        const int reached = can_stop ? cells_reached_by(lines[at], rows_[row]) : rows_[row].cells;
        for (int col = 0; col < reached; ++col) {
            if (const Cell cell{row + 1 - border.top, col + 1 - border.left}; size().has(cell)) {
                board.grid[cell] = (*cells)[col] == zero_symbol ? '0' : (*cells)[col];
            }
        }
        board.last_line = at;
        board.drawn = {row + 1, std::max(board.drawn.cols, reached)};
    }
    const bool is_board =
        board.drawn == printed_size() || (can_stop && board.grid.open_cells() > 0);
    return is_board ? std::optional(board) : std::nullopt;
}

std::vector<PrintedBoard> BoardReader::boards(const std::string& output) const {
    const Lines lines = drawing_.made_plain(plain_lines(output));
    const std::size_t fewest_lines = may_be_cut ? 1 : rows_.size();
    std::vector<PrintedBoard> found;
    for (std::size_t first = 0; first + fewest_lines <= lines.size(); ++first) {
        std::optional<PrintedBoard> board;
        for (std::size_t stride = 1; stride <= widest_stride; ++stride) {
            for (const Labels labels : {as_learnt, none, from_zero, from_one}) {
                board = board ? board : board_at(lines, first, stride, labels);
            }
        }
        if (board) {
            found.push_back(*board);
            first = board->last_line;
        }
    }
    return found;
}

} // namespace sweep::player
