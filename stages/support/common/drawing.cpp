#include "common/drawing.hpp"

#include <algorithm>

namespace sweep {
namespace {

constexpr int margin = 2;
constexpr int gap = 3;
constexpr int cell_width = 3;
constexpr int most_rows = 9;
constexpr int most_steps = 8;

struct Span {
    int first;
    int last;
};

// At most `most` of the whole, with `focus` among them.
Span around(int focus, Span whole, int most) {
    const int first = std::max(whole.first, std::min(focus - most / 2, whole.last - most + 1));
    return {first, std::min(whole.last, first + most - 1)};
}

std::string right_aligned(int number, int width) {
    const std::string digits = std::to_string(number);
    return padded("", width - static_cast<int>(digits.size())) + digits;
}

struct Drawing {
    Lines lines;
    bool cropped = false;
};

Drawing draw_board(const Panel& panel, const Scene& scene, bool marked, int most_cols) {
    const int height = static_cast<int>(panel.cells.size()) / panel.width;
    const int skip = scene.with_border ? 0 : 1;
    const Span rows = around(scene.row, {skip, height - 1 - skip}, most_rows);
    const Span cols = around(scene.col, {skip, panel.width - 1 - skip}, most_cols);
    const int label_width = rows.last > 99 ? 3 : 2;

    Drawing drawing{{padded("", label_width)}};
    for (int col = cols.first; col <= cols.last; ++col) {
        drawing.lines[0] += right_aligned(col, cell_width);
    }
    for (int row = rows.first; row <= rows.last; ++row) {
        std::string line = right_aligned(row, label_width) + ' ';
        for (int col = cols.first; col <= cols.last; ++col) {
            const char cell = panel.cells[static_cast<std::size_t>(row) * panel.width + col];
            const bool pointed_at = marked && row == scene.row && col == scene.col;
            line += pointed_at ? '[' : ' ';
            line += cell >= ' ' && cell <= '~' ? cell : '?';
            line += pointed_at ? ']' : ' ';
        }
        drawing.lines.push_back(line);
    }
    drawing.cropped = height - 2 * skip > most_rows || panel.width - 2 * skip > most_cols;
    return drawing;
}

Drawing draw_text(const Panel& panel, const Scene& scene, bool marked, int width) {
    const Lines lines = split(printable(panel.cells), '\n');
    const int count = static_cast<int>(lines.size());
    const Span shown = around(scene.row, {0, count - 1}, most_rows + 3);
    Drawing drawing;
    for (int row = shown.first; row <= shown.last; ++row) {
        const char* pointer = marked && row == scene.row ? " > " : "   ";
        drawing.lines.push_back(shortened(pointer + lines[row], width));
    }
    drawing.cropped = count > most_rows + 3;
    return drawing;
}

std::string side_by_side(const std::vector<Lines>& blocks) {
    std::size_t height = 0;
    for (const Lines& block : blocks) {
        height = std::max(height, block.size());
    }
    Lines rows(height, padded("", margin));
    int edge = margin;
    for (const Lines& block : blocks) {
        int width = 0;
        for (std::size_t row = 0; row < block.size(); ++row) {
            rows[row] = padded(rows[row], edge) + block[row];
            width = std::max(width, display_width(block[row]));
        }
        edge += width + gap;
    }
    std::string result;
    for (const std::string& row : rows) {
        result += trimmed_right(row) + '\n';
    }
    return result;
}

std::string draw_panels(const Scene& scene, const Messages& messages) {
    // Beside other boards, one that starts all hidden needs no picture.
    std::vector<Panel> panels = scene.panels;
    const auto is_blank = [](const Panel& panel) {
        return panel.label == "panel.before" &&
               panel.cells.find_first_not_of('*') == std::string::npos;
    };
    if (!std::all_of(panels.begin(), panels.end(), is_blank)) {
        std::erase_if(panels, is_blank);
    }
    const int count = std::min(static_cast<int>(panels.size()), 4);
    const int width = (screen_width - margin + gap) / count - gap;
    std::vector<Lines> blocks;
    bool cropped = false;
    for (int index = 0; index < count; ++index) {
        const Panel& panel = panels[index];
        const bool marked = index == count - 1;
        Drawing drawing = panel.width > 0
                              ? draw_board(panel, scene, marked, (width - 4) / cell_width)
                              : draw_text(panel, scene, marked, width);
        drawing.lines.insert(drawing.lines.begin(), "   " + messages.say(panel.label));
        blocks.push_back(drawing.lines);
        cropped = cropped || drawing.cropped;
    }
    const std::string note = cropped ? wrapped(messages.say("scene.cropped"), margin) : "";
    return side_by_side(blocks) + note;
}

std::string draw_steps(const std::vector<Sentence>& steps, const Messages& messages) {
    const int count = static_cast<int>(steps.size());
    std::string result = count > most_steps ? "     ...\n" : "";
    for (int index = std::max(0, count - most_steps); index < count; ++index) {
        const std::string line = right_aligned(index + 1, 5) + ". " + messages.say(steps[index]);
        result += shortened(line, screen_width) + '\n';
    }
    return result;
}

} // namespace

std::string draw(const Scene& scene, const Messages& messages) {
    std::string result;
    if (!scene.call.empty()) {
        const char* key = scene.steps.empty() ? "scene.call" : "scene.call-with-steps";
        result += wrapped(messages.say(key, {{"call", scene.call}}), margin);
    }
    result += draw_steps(scene.steps, messages);
    if (!scene.panels.empty()) {
        result += '\n' + draw_panels(scene, messages);
    }
    return printable(result + '\n' + wrapped(messages.say(scene.problem), margin));
}

std::string explain(const std::string& mistake, const Sentence& detail, const Messages& messages) {
    const std::string cause = messages.say("mistake." + mistake);
    return wrapped(messages.say("feedback.cause", {{"cause", cause}}), margin) +
           wrapped(messages.say(detail), margin);
}

} // namespace sweep
