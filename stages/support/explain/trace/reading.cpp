// Turns a recording into a trace.
#include "calls/recording.hpp"
#include "explain/trace/trace.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace sweep::trace {
namespace {

constexpr std::size_t longest_value = 240;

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
            rest_.remove_prefix(std::min(room_for_text(text_.size()), rest_.size()));
        }
        return event;
    }

    // The recording may have filled up before it.
    std::string_view next_text() {
        const bool is_there = !rest_.empty() && rest_[0] == Event::text;
        return is_there && next().kind == Event::text ? text_ : "";
    }

private:
    std::string_view rest_;
    std::string_view text_;
};

class TraceBuilder {
public:
    explicit TraceBuilder(Trace& trace) : trace_(trace) {}

    void build(std::string_view recording) {
        EventReader events(recording);
        for (Event event = events.next(); event.kind != Event::none; event = events.next()) {
            take(event, events);
        }
    }

private:
    void take(const Event& event, EventReader& events) {
        switch (event.kind) {
        case Event::at:
            return reach(event);
        case Event::value:
            return add_value(event, events.next_text());
        case Event::tested:
            if (!running_.empty()) {
                trace_.steps[running_.back()].outcome = event.x != 0 ? 1 : 0;
            }
            return;
        case Event::leave:
            add_action({Step::leave});
            return running_.resize(running_.size() - (running_.empty() ? 0 : 1));
        case Event::board:
            return add_board(event, events.next_text());
        case Event::look:
            return look(event);
        case Event::change:
            return change(event);
        case Event::draw:
            return add_action({.kind = Step::draw, .bound = event.x, .drawn = event.y});
        case Event::print:
            return add_action({.kind = Step::print,
                               .text = std::string(events.next_text()),
                               .to_given_stream = event.x != 0});
        case Event::returned:
            trace_.used_rand = event.x != 0;
            trace_.ending = Trace::returned;
            return;
        default:
            trace_.ending = event.kind == Event::full ? Trace::cut : Trace::stopped;
        }
    }

    void reach(const Event& event) {
        if (event.file >= trace_.files.size()) {
            return;
        }
        const source::Outline& outline = *trace_.files[event.file].outline;
        if (static_cast<std::size_t>(event.x) >= outline.statements.size() || event.y < 1) {
            return;
        }
        const source::Statement& statement = outline.statements[event.x];
        const bool is_entry = statement.kind == source::Statement::entry;
        const auto is_over = [&](int step) {
            const Call& call = trace_.call_of(step);
            const bool is_same = !is_entry && call.file == event.file &&
                                 trace_.statement_of(step).function == statement.function;
            return call.depth > event.y || (call.depth == event.y && !is_same);
        };
        while (!running_.empty() && is_over(running_.back())) { // an exception has left it
            running_.pop_back();
        }
        const int from = running_.empty() ? -1 : running_.back();
        int call = from < 0 ? -1 : trace_.steps[from].call;
        if (from < 0 || trace_.calls[call].depth < event.y) {
            trace_.calls.push_back({printable(outline.functions[statement.function].name),
                                    event.file, call, from, trace_.size(), event.y});
            call = static_cast<int>(trace_.calls.size()) - 1;
            running_.emplace_back();
        }
        running_.back() = trace_.size();
        trace_.steps.push_back({.kind = is_entry ? Step::enter : Step::run,
                                .call = call,
                                .statement = event.x,
                                .line = outline.line_of(statement),
                                .begun_at = trace_.size()});
    }

    void add_value(const Event& event, std::string_view text) {
        const int step = running_.empty() ? -1 : running_.back();
        if (step >= 0 &&
            static_cast<std::size_t>(event.x) < trace_.outline_of(step).variables.size()) {
            const std::string line(text.substr(0, longest_value));
            trace_.values[{trace_.owner_of(step, event.x), event.x}].push_back(
                {step, printable(replaced(line, "\n", " ")), event.y});
        }
    }

    // With no call in progress, it is the check's own doing.
    void add_action(Step step) {
        if (running_.empty()) {
            return;
        }
        const Step& begun = trace_.steps[running_.back()];
        step.call = begun.call;
        step.statement = begun.statement;
        step.line = begun.line;
        step.begun_at = begun.begun_at;
        Step& last = trace_.steps.back();
        if (last.kind == Step::print && step.kind == Step::print &&
            last.to_given_stream == step.to_given_stream && last.begun_at == step.begun_at) {
            last.text += step.text;
        } else {
            trace_.steps.push_back(std::move(step));
        }
    }

    // A board that is replaced by one of another size becomes a new one.
    void add_board(const Event& event, std::string_view cells) {
        board_places_[event.board_number % board_places_.size()] =
            static_cast<int>(trace_.boards.size());
        trace_.boards.push_back({std::max(event.y, 1), std::string(cells), std::string(cells)});
    }

    // A step about the event's cell, and the cell itself if it is on a known board.
    std::pair<Step, char*> cell_step(Step::Kind kind, const Event& event) {
        Step step{.kind = kind, .row = event.x, .col = event.y};
        step.board = board_places_[event.board_number % board_places_.size()];
        if (step.board < 0) {
            return {step, nullptr};
        }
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
        Step step = cell_step(Step::look, event).first;
        step.is_foreign = event.z != 0;
        add_action(step);
    }

    // A change is seen after it is made. The statement's look at that cell was then no reading.
    void change(const Event& event) {
        auto [step, cell] = cell_step(Step::change, event);
        if (cell == nullptr) {
            return;
        }
        *cell = step.after = static_cast<char>(event.z);
        if (!trace_.steps.empty()) {
            const Step last = trace_.steps.back();
            step.is_foreign = last.is_foreign;
            if (last.kind == Step::look && last.board == step.board && last.row == step.row &&
                last.col == step.col) {
                trace_.steps.pop_back();
            }
        }
        add_action(step);
    }

    Trace& trace_;
    std::vector<int> running_; // for each call in progress, the step that began its statement
    std::vector<int> board_places_ = std::vector<int>(256, -1); // by Event::board_number
};

} // namespace

Trace read_trace(std::string_view recording, std::vector<TracedFile> files) {
    Trace trace;
    trace.files = std::move(files);
    TraceBuilder(trace).build(recording);
    return trace;
}

} // namespace sweep::trace
