#include "calls/typed_arguments.hpp"

#include "base/typing.hpp"
#include "library/runtime/board_cells.hpp"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <optional>

namespace sweep {
namespace {

constexpr int most_rows_or_columns = 40;
constexpr double most_seconds = 1e9;

std::optional<Board> board_of(const Lines& rows, bool holds_mines) {
    const int height = static_cast<int>(rows.size());
    const int width = rows.empty() ? 0 : static_cast<int>(rows[0].size());
    if (width < 1 || std::max(height, width) > most_rows_or_columns) {
        return std::nullopt;
    }
    Board board(height + 2, width + 2, holds_mines ? safe_cell : hidden_cell);
    for (int row = 1; row <= height; ++row) {
        const std::string cells = replaced(replaced(rows[row - 1], ".", "*"), "f", "F");
        if (static_cast<int>(cells.size()) != width ||
            cells.find_first_not_of(holds_mines ? "01" : "012345678*F") != std::string::npos) {
            return std::nullopt;
        }
        cells.copy(BoardCells::writable(board) + (row * (width + 2) + 1), cells.size());
    }
    return board;
}

// A space stands between the rows of "100 001", but between the cells of "1 0 0 / 0 0 1".
std::string with_slashes(const std::string& picture) {
    const Lines groups = split_at_blanks(picture);
    const bool are_rows = !contains(picture, "/") &&
                          std::any_of(groups.begin(), groups.end(),
                                      [](const std::string& group) { return group.size() > 1; });
    return join(groups, are_rows ? "/" : "");
}

} // namespace

std::string plain_word(const std::string& typed) {
    return trimmed(narrowed(typed, "/"));
}

std::optional<std::string> text_given(const Lines& arguments, const std::string& name) {
    std::optional<std::string> text;
    for (const std::string& argument : arguments) {
        text = argument.starts_with(name + '=') ? argument.substr(name.size() + 1) : text;
    }
    return text;
}

template <typename Parse>
auto TypedArguments::read(const std::string& name, const char* kind, Parse parse) {
    std::optional<Refusal> refused;
    while (true) {
        const std::string typed = source_(name, kind, refused ? &*refused : nullptr);
        if (auto value = parse(typed)) {
            words_.push_back(name + '=' + typed);
            return *value;
        }
        refused = {{kind + std::string("-refused"), {{"name", name}, {"word", as_typed(typed)}}}};
    }
}

int TypedArguments::safe_cells_left() const {
    const Board& mines = boards_[0];
    int left = 0;
    for (int row = 1; row < mines.height() - 1; ++row) {
        for (int col = 1; col < mines.width() - 1; ++col) {
            const char looks = boards_[1][row][col];
            const bool is_covered = looks == hidden_cell || looks == flagged_cell;
            left += is_covered && mines[row][col] == safe_cell ? 1 : 0;
        }
    }
    return left;
}

int TypedArguments::number(const std::string& name) {
    if (name == "safe_left" && boards_.size() == 2 && boards_[0].height() == boards_[1].height() &&
        boards_[0].width() == boards_[1].width()) {
        return safe_cells_left();
    }
    return read(name, "try.number", [](const std::string& typed) {
        const std::string digits = plain_word(typed);
        int value = 0;
        const auto [end, error] =
            std::from_chars(digits.c_str(), digits.c_str() + digits.size(), value);
        return error == std::errc() && *end == '\0' ? std::optional(value) : std::nullopt;
    });
}

char TypedArguments::character(const std::string& name) {
    return read(name, "try.character", [](const std::string& typed) {
        const std::string letter = plain_word(typed);
        return letter.size() == 1 ? std::optional(letter[0]) : std::nullopt;
    });
}

std::string TypedArguments::text(const std::string& name) {
    return read(name, "try.text", [](const std::string& typed) {
        return std::optional(replaced(replaced(typed, "\\t", "\t"), "\\r", "\r"));
    });
}

std::string TypedArguments::lines(const std::string& name) {
    return read(name, "try.lines", [](const std::string& typed) {
        const std::string text = replaced(replaced(typed, utf8(0xFF1B), ";"), ";", "\n");
        return std::optional(text.empty() || text.ends_with('\n') ? text : text + '\n');
    });
}

std::uint64_t TypedArguments::seed(const std::string& name) {
    return read(name, "try.seed",
                [](const std::string& typed) { return whole_number(plain_word(typed)); });
}

double TypedArguments::seconds(const std::string& name) {
    return read(name, "try.seconds", [](const std::string& typed) {
        const std::string digits = plain_word(typed);
        char* end = nullptr;
        const double value = std::strtod(digits.c_str(), &end);
        const bool fits = !digits.empty() && *end == '\0' && value >= 0 && value <= most_seconds;
        return fits ? std::optional(value) : std::nullopt;
    });
}

std::size_t TypedArguments::choice(const std::string& name, const Lines& choices) {
    return read(name, "try.opener", [&](const std::string& typed) {
        const auto found = std::find(choices.begin(), choices.end(), plain_word(typed));
        return found == choices.end()
                   ? std::nullopt
                   : std::optional(static_cast<std::size_t>(found - choices.begin()));
    });
}

Board TypedArguments::board(const std::string& name) {
    const bool holds_mines = name == "mines";
    const bool must_match = !holds_mines && !boards_.empty();
    const int height = must_match ? boards_.back().height() : 0;
    const int width = must_match ? boards_.back().width() : 0;
    const char* kind = holds_mines ? "try.mines" : must_match ? "try.shown" : "try.board";
    Board board = read(name, kind, [&](const std::string& typed) -> std::optional<Board> {
        const std::string picture = with_slashes(plain_word(typed));
        if (picture.empty() && must_match) {
            return Board(height, width, hidden_cell);
        }
        std::optional<Board> found = board_of(split(picture, '/'), holds_mines);
        if (found && must_match && (found->height() != height || found->width() != width)) {
            return std::nullopt;
        }
        return found;
    });
    boards_.push_back(board);
    return board;
}

} // namespace sweep
