#include "trace/trace.hpp"

#include "platform/platform.hpp"
#include "trace/recording.hpp"
#include "trace/symbols.hpp"
#include "trace/variables.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace sweep::trace {
namespace {

constexpr int shortest_instruction = 2; // but for `nop` and `ret`, which are no line's work
constexpr int longest_block = 4096;
constexpr std::size_t most_addresses = 200'000;

class EventReader {
public:
    explicit EventReader(std::string_view bytes) : rest_(bytes) {}

    // After the last one comes Event::none.
    Event next() {
        Event event;
        if (rest_.size() >= sizeof event) {
            std::memcpy(&event, rest_.data(), sizeof event);
            rest_.remove_prefix(sizeof event);
        }
        if (event.kind == Event::text) {
            text_ = rest_.substr(0, static_cast<unsigned>(event.x));
            const std::size_t size =
                (text_.size() + sizeof event - 1) / sizeof event * sizeof event;
            rest_.remove_prefix(std::min(size, rest_.size()));
        }
        return event;
    }

    std::string_view next_text() { return next().kind == Event::text ? text_ : ""; }

private:
    std::string_view rest_;
    std::string_view text_;
};

// First the places that were reached, and then all the code of the student's own blocks. Most
// blocks are the standard library's.
Symbols symbols_of(std::string_view recording, std::size_t module, const TracedFile& file,
                   const std::string& scratch) {
    std::map<std::uint64_t, int> lengths;
    EventReader events(recording);
    for (Event event = events.next(); event.kind != Event::none; event = events.next()) {
        if ((event.kind == Event::at || event.kind == Event::block) && event.module == module) {
            int& length = lengths[event.address];
            length = std::max(length, std::min(event.x, longest_block));
        }
    }
    std::vector<std::uint64_t> addresses;
    addresses.reserve(lengths.size());
    for (const auto& [address, length] : lengths) {
        addresses.push_back(address - 1);
    }
    Symbols symbols = look_up(file.module, addresses, scratch);

    addresses.clear();
    for (const auto& [address, length] : lengths) {
        const auto found = symbols.find(address - 1);
        const bool is_own = found != symbols.end() && found->second.file == file.name;
        for (int offset = 0; is_own && offset < length && addresses.size() < most_addresses;
             offset += shortest_instruction) {
            addresses.push_back(address + offset);
        }
    }
    symbols.merge(look_up(file.module, addresses, scratch));
    return symbols;
}

class TraceBuilder {
public:
    TraceBuilder(std::vector<TracedFile> files, std::vector<Symbols> symbols)
        : symbols_(std::move(symbols)) {
        trace_.files = std::move(files);
        for (std::size_t index = 0; index < symbols_.size(); ++index) {
            names_.push_back(trace_.files[index].name);
            for (const auto& [address, symbol] : symbols_[index]) {
                trace_.has_every_line =
                    trace_.has_every_line || (symbol.file == names_[index] && symbol.line > 0);
            }
        }
    }

    Trace build(std::string_view recording) {
        EventReader events(recording);
        for (Event event = events.next(); event.kind != Event::none; event = events.next()) {
            if (event.module < symbols_.size()) {
                take(event, events);
            }
        }
        if (trace_.ending == Trace::lost && !frames_.empty()) {
            finish_lost_block(frames_.back());
        }
        return std::move(trace_);
    }

private:
    struct Frame {
        int module = 0;
        std::string function;
        int call = -1;      // -1 in code that is not the student's
        int nearest = -1;   // the innermost frame that is the student's, this one included
        int first_line = 0; // of its first block: the heading, or with GCC the first statement
        int line = 0;
        std::uint64_t position = 0; // the lines before it have become steps
        std::uint64_t block_start = 0;
        std::uint64_t block_end = 0;
        int blocks = 0;
        std::size_t last_run = 0;      // among the steps
        std::uint64_t jumped_from = 0; // back to block_start, and no line has run since
        bool one_line_since_jump = false;
    };

    // Any of the block's lines may have been the last, unless it ends by throwing.
    void finish_lost_block(Frame& frame) {
        const std::size_t known = trace_.steps.size();
        run_up_to(frame, frame.block_end);
        if (trace_.steps.size() > known + 1 &&
            !contains(trace_.files[frame.module].code(frame.line), "throw")) {
            trace_.steps.resize(known + 1);
            trace_.steps.back().line = 0;
        }
    }

    void take(const Event& event, EventReader& events) {
        switch (event.kind) {
        case Event::at:
        case Event::block:
            return move(event);
        case Event::board:
            return add_board(event, events.next_text());
        case Event::look:
            return look(event);
        case Event::change:
            return change(event);
        case Event::draw:
            return add_action({.kind = Step::draw, .bound = event.x, .drawn = event.y}, event);
        case Event::print:
            return add_action({.kind = Step::print,
                               .text = std::string(events.next_text()),
                               .to_given_stream = event.x != 0},
                              event);
        case Event::returned:
            leave_down_to(0);
            trace_.used_rand = event.x != 0;
            trace_.ending = Trace::returned;
            return;
        default:
            trace_.ending = event.kind == Event::full ? Trace::cut : Trace::stopped;
        }
    }

    const Symbol& symbol_at(int module, std::uint64_t address) const {
        static const Symbol unknown;
        const auto found = symbols_[module].find(address);
        return found == symbols_[module].end() ? unknown : found->second;
    }

    void move(const Event& event) {
        const auto depth = static_cast<std::size_t>(event.depth);
        if (!trace_.has_every_line || depth + (event.is_new_call ? 0 : 1) > frames_.size()) {
            return;
        }
        leave_down_to(depth + (event.is_new_call ? 0 : 1));
        if (event.is_new_call) {
            enter(event);
        }
        Frame& frame = frames_.back();
        if (event.kind == Event::block) {
            run_up_to(frame, frame.block_end);
            if (frame.blocks++ > 0 && event.address <= frame.block_start) {
                frame.jumped_from = frame.block_end;
            }
            frame.position = frame.block_start = event.address;
            frame.block_end = event.address + std::min(event.x, longest_block);
            return;
        }
        if (event.address <= frame.block_end) {
            run_up_to(frame, event.address - 1);
        }
        reach(frame, symbol_at(frame.module, event.address - 1));
    }

    void enter(const Event& event) {
        const Symbol& symbol = symbol_at(event.module, event.address - 1);
        Frame frame{event.module, symbol.function};
        const Frame* caller = own_frame();
        frame.nearest = frames_.empty() ? -1 : frames_.back().nearest;
        if (symbol.file == names_[event.module] && !symbol.function.starts_with("std::")) {
            Call call{symbol.function, event.module};
            if (caller != nullptr) {
                call.caller = caller->call;
                call.from_line = caller->line;
                call.depth = trace_.calls[caller->call].depth + 1;
            }
            frame.call = static_cast<int>(trace_.calls.size());
            frame.nearest = static_cast<int>(frames_.size());
            frame.first_line = event.kind == Event::block ? symbol.line : 0;
            trace_.calls.push_back(call);
            trace_.steps.push_back({Step::enter, frame.call, heading_of(event.module, symbol)});
        }
        frames_.push_back(frame);
    }

    // For the reader, a call begins at the line that names the function.
    int heading_of(int module, const Symbol& first) const {
        const TracedFile& file = trace_.files[module];
        for (int line = first.line; line > 0 && line > first.line - 8; --line) {
            if (contains(file.code(line), first.function + '(') &&
                !contains(file.code(line), ";")) {
                return line;
            }
        }
        return first.line;
    }

    void leave_down_to(std::size_t count) {
        for (; frames_.size() > count; frames_.pop_back()) {
            Frame& frame = frames_.back();
            if (frame.call < 0) {
                continue;
            }
            // All of a function's returns share its last block, which GCC lays to one of them.
            const bool is_shared = frame.blocks > 1 && frame.position == frame.block_start;
            const int shared_line = symbol_at(frame.module, frame.block_start - 1).line;
            const std::uint64_t second = frame.block_start + 2 * shortest_instruction;
            if (is_shared && symbol_at(frame.module, second).line != shared_line) {
                frame.position = second;
            }
            run_up_to(frame, frame.block_end);
            trace_.steps.push_back({Step::leave, frame.call, frame.line});
        }
    }

    void run_up_to(Frame& frame, std::uint64_t end) {
        if (frame.call < 0) {
            return;
        }
        const Symbols& symbols = symbols_[frame.module];
        for (auto next = symbols.lower_bound(frame.position);
             next != symbols.end() && next->first < end; ++next) {
            // A function's last block runs on into the next function's first instructions.
            if (next->second.function != frame.function) {
                break;
            }
            reach(frame, next->second);
        }
        frame.position = std::max(frame.position, end);
    }

    void reach(Frame& frame, const Symbol& symbol) {
        if (frame.call < 0 || symbol.file != names_[frame.module] || !is_statement(frame, symbol)) {
            return;
        }
        const int loop = frame.jumped_from == 0 ? -1 : loop_of(frame, symbol.line);
        frame.jumped_from = 0;
        if (symbol.line != frame.line || (loop >= 0 && frame.one_line_since_jump)) {
            frame.one_line_since_jump = false;
            frame.line = symbol.line;
            frame.last_run = trace_.steps.size();
            trace_.steps.push_back(
                {.call = frame.call, .line = frame.line, .address = frame.block_start});
        }
        // Clang goes back from a `for` loop's step to its test, which is no second run of the line.
        if (loop >= 0) {
            frame.one_line_since_jump = true;
            trace_.steps[frame.last_run].loop = loop;
        }
    }

    // -1 for a loop of the compiler's own, such as one that fills a new variable.
    int loop_of(const Frame& frame, int first_line) {
        const auto [known, is_new] =
            loop_places_.try_emplace({frame.module, frame.jumped_from}, -1);
        if (!is_new) {
            return known->second;
        }
        // A loop's test is its last code or its first. `while (true)` has none, and stands above.
        const TracedFile& file = trace_.files[frame.module];
        const bool is_one_line = first_line == frame.line;
        const int above = file.code(first_line - 1).size() > 1 ? first_line - 1 : first_line - 2;
        const bool test_is_last = frame.line < first_line || file.code(frame.line).ends_with(";");
        Loop loop{frame.module, frame.block_start, frame.jumped_from, is_one_line ? 0 : first_line};
        for (const int line : {above, first_line, test_is_last ? frame.line : 0}) {
            loop.line = is_loop(file.code(line)) ? line : loop.line;
        }
        if (loop.line > 0) {
            known->second = static_cast<int>(trace_.loops.size());
            trace_.loops.push_back(loop);
        }
        return known->second;
    }

    // The code that begins and ends a function or a scope is laid to its heading or its brace.
    bool is_statement(const Frame& frame, const Symbol& symbol) const {
        const Lines& lines = trace_.files[frame.module].lines;
        if (symbol.line < 1 || symbol.line > static_cast<int>(lines.size())) {
            return false;
        }
        const std::string& code = lines[symbol.line - 1];
        const std::size_t first = code.find_first_not_of(" {};");
        const bool may_be_heading =
            !contains(code, ";") && (contains(code, frame.function + '(') || !contains(code, "("));
        const bool is_heading =
            symbol.line < frame.first_line || (symbol.line == frame.first_line && may_be_heading);
        return first != std::string::npos && code.compare(first, 2, "//") != 0 && !is_heading;
    }

    Frame* own_frame() {
        return frames_.empty() || frames_.back().nearest < 0 ? nullptr
                                                             : &frames_[frames_.back().nearest];
    }

    void add_action(Step step, const Event& event) {
        const auto name = std::find_if(names_.begin(), names_.end(), [&](const std::string& own) {
            return hash_of(own) == event.address;
        });
        if (const Frame* frame = own_frame()) {
            step.call = frame->call;
            step.line = frame->line;
            step.address = frame->block_start;
            if (frame != &frames_.back() && name == names_.end() && step.kind != Step::print) {
                step.inside = (frame + 1)->function;
                step.is_foreign = true;
            }
        } else if (trace_.has_every_line) {
            return; // the check's own doing
        } else {
            const int file = name == names_.end() ? -1 : static_cast<int>(name - names_.begin());
            if (trace_.calls.empty() || (file >= 0 && file != trace_.calls.back().file)) {
                trace_.calls.push_back({"", std::max(file, 0)});
            }
            step.call = static_cast<int>(trace_.calls.size()) - 1;
            step.line = file < 0 ? 0 : event.line;
            step.is_foreign = file < 0;
        }
        Step* last = trace_.steps.empty() ? nullptr : &trace_.steps.back();
        if (last != nullptr && last->kind == Step::print && step.kind == Step::print &&
            last->to_given_stream == step.to_given_stream && last->call == step.call &&
            last->line == step.line && step.line > 0) {
            last->text += step.text;
        } else {
            trace_.steps.push_back(std::move(step));
        }
    }

    // A board that is replaced by one of another size becomes a new one.
    void add_board(const Event& event, std::string_view cells) {
        board_places_[event.board_number] = static_cast<int>(trace_.boards.size());
        trace_.boards.push_back({std::max(event.y, 1), std::string(cells), std::string(cells)});
    }

    // A step about the event's cell, and the cell itself if it is on a known board.
    std::pair<Step, char*> cell_step(Step::Kind kind, const Event& event) {
        Step step{.kind = kind, .row = event.x, .col = event.y};
        const auto place = board_places_.find(event.board_number);
        if (place == board_places_.end()) {
            return {step, nullptr};
        }
        step.board = place->second;
        TracedBoard& board = trace_.boards[step.board];
        const long long index = static_cast<long long>(step.row) * board.width + step.col;
        if (step.row < 0 || step.col < 0 || step.col >= board.width ||
            index >= static_cast<long long>(board.last.size())) {
            return {step, nullptr};
        }
        step.is_on_board = true;
        step.before = step.after = board.last[index];
        return {step, &board.last[index]};
    }

    void look(const Event& event) {
        add_action(cell_step(Step::look, event).first, event);
        const Frame* frame = own_frame();
        if (frame != nullptr && event.z != 0 && trace_.calls[frame->call].row < 0) {
            trace_.calls[frame->call].row = event.x;
            trace_.calls[frame->call].col = event.y;
        }
    }

    // A change is seen after it is made. It belongs to the line that has just used the cell, or
    // else, if a reference was kept, to the block's first line that assigns.
    void change(const Event& event) {
        auto [step, cell] = cell_step(Step::change, event);
        if (cell == nullptr) {
            return;
        }
        *cell = step.after = static_cast<char>(event.z);
        Frame* frame = own_frame();
        const bool in_own_code = frame != nullptr && frame == &frames_.back();
        if (in_own_code && frame->position == frame->block_start) {
            run_up_to(*frame, frame->position + 1);
        }
        constexpr int most_steps_back = 40;
        auto& steps = trace_.steps;
        for (auto earlier = steps.rbegin(); earlier != steps.rend() && earlier->kind > Step::run &&
                                            earlier - steps.rbegin() < most_steps_back;
             ++earlier) {
            if (earlier->kind == Step::look && earlier->board == step.board &&
                earlier->row == step.row && earlier->col == step.col) {
                Step write = *earlier;
                write.kind = Step::change;
                write.after = step.after;
                if (earlier == steps.rbegin()) {
                    steps.pop_back(); // that was no reading
                }
                steps.push_back(write);
                return;
            }
        }
        while (in_own_code && frame->position < frame->block_end &&
               !contains(trace_.files[frame->module].code(frame->line), "=")) {
            run_up_to(*frame, frame->position + 1);
        }
        add_action(step, {});
    }

    Trace trace_;
    std::vector<Symbols> symbols_;
    Lines names_; // of the files
    std::vector<Frame> frames_;
    std::map<int, int> board_places_;
    std::map<std::pair<int, std::uint64_t>, int> loop_places_;
};

} // namespace

std::string TracedFile::code(int line) const {
    return line < 1 || line > static_cast<int>(lines.size()) ? "" : trimmed(lines[line - 1]);
}

TracedFile traced_file(const Stage& stage, const std::string& module, const std::string& source) {
    TracedFile file{stage.file_name(), stage.file(), module, {}};
    const std::string text =
        platform::as_utf8(source.substr(source.starts_with("\xEF\xBB\xBF") ? 3 : 0));
    // A compiler ends a line at a lone '\r' too.
    for (const std::string& line :
         split(replaced(replaced(text, "\r\n", "\n"), "\r", "\n"), '\n')) {
        file.lines.push_back(trimmed_right(printable(replaced(line, "\t", "    "))));
    }
    return file;
}

Trace read_trace(std::string_view recording, std::vector<TracedFile> files,
                 const std::string& scratch) {
    std::vector<Symbols> symbols;
    symbols.reserve(files.size());
    for (const TracedFile& file : files) {
        symbols.push_back(symbols_of(recording, symbols.size(), file, scratch));
    }
    return TraceBuilder(std::move(files), std::move(symbols)).build(recording);
}

} // namespace sweep::trace
