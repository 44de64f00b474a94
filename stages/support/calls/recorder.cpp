#include "calls/recorder.hpp"

#include "base/files.hpp"
#include "base/platform/platform.hpp"
#include "library/runtime/board_cells.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <iostream>
#include <utility>

namespace sweep::trace {
namespace {

constexpr std::size_t most_boards = 255;
constexpr std::size_t most_cells_followed = 20'000; // every event compares them all
constexpr std::size_t most_calls_caught_up = 200;

Recorder* current = nullptr;

std::string_view without_folders(std::string_view path) {
    return path.substr(path.find_last_of("/\\") + 1);
}

} // namespace

Recorder::Recorder(Lines files, std::span<char> memory, std::function<void()> when_full)
    : files_(std::move(files)), room_(memory), when_full_(std::move(when_full)) {
    current = this;
    runtime::observe(this);
}

Recorder::~Recorder() {
    runtime::observe(nullptr);
    current = nullptr;
}

void Recorder::put(const Event& event) {
    if (room_.size() < 2 * sizeof event && !ended_) {
        ended_ = true;
        put({Event::full});
        when_full_();
    }
    if (room_.size() >= sizeof event) {
        std::memcpy(room_.data(), &event, sizeof event);
        room_ = room_.subspan(sizeof event);
    }
}

void Recorder::put_text(std::string_view text) {
    const std::size_t size = room_for_text(text.size());
    if (size + 2 * sizeof(Event) > room_.size()) {
        room_ = room_.first(std::min(room_.size(), sizeof(Event)));
        put({});
        return;
    }
    put({.kind = Event::text, .x = static_cast<int>(text.size())});
    std::copy(text.begin(), text.end(), room_.begin());
    room_ = room_.subspan(size);
}

std::size_t Recorder::number_of_file(const char* name) const {
    return std::find(files_.begin(), files_.end(), without_folders(name)) - files_.begin();
}

void Recorder::note_value(runtime::TracedVariable& variable) {
    if (variable.show == nullptr) {
        return;
    }
    sweep_tracing::Writer writer;
    variable.show(variable.address, writer);
    const std::string_view text(writer.text, writer.length);
    const std::uint64_t hash = hash_of(text) + writer.size;
    if (std::exchange(variable.recorded, hash) != hash) {
        put({.kind = Event::value, .x = variable.number, .y = writer.size});
        put_text(text);
    }
}

void Recorder::note_statement(const sweep_tracing::Frame& frame, std::size_t end_of_variables) {
    put({.kind = Event::at,
         .file = static_cast<std::uint8_t>(number_of_file(frame.file)),
         .x = frame.statement,
         .y = frame.depth});
    for (std::size_t index = frame.first_variable; index < end_of_variables; ++index) {
        note_value(runtime::local_variables()[index]);
    }
    for (runtime::TracedVariable& variable : runtime::global_variables()) {
        if (std::strcmp(variable.file, frame.file) == 0) {
            note_value(variable);
        }
    }
}

void Recorder::catch_up() {
    std::vector<const sweep_tracing::Frame*> frames;
    for (const sweep_tracing::Frame* frame = runtime::innermost_frame();
         frame != nullptr && frames.size() < most_calls_caught_up; frame = frame->caller) {
        frames.push_back(frame);
    }
    for (auto* variables : {&runtime::local_variables(), &runtime::global_variables()}) {
        for (runtime::TracedVariable& variable : *variables) {
            variable.recorded = 0;
        }
    }
    for (std::size_t left = frames.size(); left > 0; --left) {
        note_statement(*frames[left - 1], left > 1 ? frames[left - 2]->first_variable
                                                   : runtime::local_variables().size());
    }
}

void Recorder::note_board(std::size_t number) {
    KnownBoard& known = boards_[number];
    known.width = known.board->width();
    known.cells = BoardCells::of(*known.board);
    put({.kind = Event::board,
         .board_number = static_cast<std::uint8_t>(number),
         .x = known.board->height(),
         .y = known.width});
    put_text(known.cells);
}

// board[row][col] only hands out a reference, so a write shows as a difference afterwards.
void Recorder::note_changes() {
    for (std::size_t number = 0; number < boards_.size(); ++number) {
        KnownBoard& known = boards_[number];
        const std::string_view cells = known.board == nullptr ? "" : BoardCells::of(*known.board);
        if (cells.empty() || cells == known.cells) {
            continue;
        }
        if (cells.size() != known.cells.size() || known.board->width() != known.width) {
            note_board(number);
        }
        for (std::size_t index = 0; index < cells.size(); ++index) {
            if (std::exchange(known.cells[index], cells[index]) != cells[index]) {
                put({.kind = Event::change,
                     .board_number = static_cast<std::uint8_t>(number),
                     .x = static_cast<int>(index) / known.width,
                     .y = static_cast<int>(index) % known.width,
                     .z = cells[index]});
            }
        }
    }
}

int Recorder::number_of(const Board& board) {
    for (std::size_t number = 0; number < boards_.size(); ++number) {
        if (boards_[number].board == &board) {
            return static_cast<int>(number);
        }
    }
    if (boards_.size() == most_boards || BoardCells::of(board).size() > most_cells_followed) {
        return most_boards;
    }
    boards_.push_back({&board, 0, ""});
    note_board(boards_.size() - 1);
    return static_cast<int>(boards_.size()) - 1;
}

// The destructors that run while an exception passes are no steps of the student's.
bool Recorder::begin_event() {
    if (ended_ || std::uncaught_exceptions() > 0) {
        return false;
    }
    note_changes();
    return true;
}

void Recorder::reaches(const sweep_tracing::Frame& frame) {
    if (begin_event()) {
        note_statement(frame, runtime::local_variables().size());
    }
}

void Recorder::tested(bool outcome) {
    if (begin_event()) {
        put({.kind = Event::tested, .x = outcome ? 1 : 0});
    }
}

void Recorder::leaves() {
    if (begin_event()) {
        put({Event::leave});
    }
}

void Recorder::cell(const Board& board, int row, TracedInt col) {
    if (begin_event()) {
        put({.kind = Event::look,
             .board_number = static_cast<std::uint8_t>(number_of(board)),
             .x = row,
             .y = col.value,
             .z = number_of_file(col.file) == files_.size() ? 1 : 0});
    }
}

void Recorder::draw(TracedInt bound, int drawn) {
    if (begin_event()) {
        put({.kind = Event::draw, .x = bound.value, .y = drawn});
    }
}

void Recorder::print(std::string_view text, bool to_given_stream) {
    if (begin_event()) {
        put({.kind = Event::print, .x = to_given_stream ? 1 : 0});
        put_text(text);
    }
}

void Recorder::stopped(Fault /*reason*/) {
    if (begin_event()) {
        put({Event::stopped});
    }
    ended_ = true;
}

void Recorder::returned(bool used_rand) {
    if (begin_event()) {
        put({.kind = Event::returned, .x = used_rand ? 1 : 0});
    }
    ended_ = true;
}

void Recorder::board_ends(const Board& board) {
    begin_event();
    for (KnownBoard& known : boards_) {
        known.board = known.board == &board ? nullptr : known.board;
    }
}

void record_call(const std::string& file, const std::string& source_name,
                 const std::function<void()>& call) {
    // The next number of rand() shows whether the call took any. A program starts with seed 1.
    std::srand(1);
    const int first_of_rand = std::rand();
    std::srand(1);

    const std::size_t size = file_size(file);
    Recorder recorder({source_name}, {platform::share_file(file, size), size},
                      [] { std::_Exit(0); });
    const FollowedStream prints(std::cout, false);
    call();
    recorder.returned(std::rand() != first_of_rand);
}

// Keeps nothing back, so that each piece is recorded while its line is running.
class FollowedStream::Buffer : public std::streambuf {
public:
    Buffer(std::streambuf* target, bool is_given) : target_(target), is_given_(is_given) {}
    std::streambuf* target() const { return target_; }

private:
    std::streamsize xsputn(const char* text, std::streamsize count) override {
        if (current != nullptr) {
            current->print({text, static_cast<std::size_t>(count)}, is_given_);
        }
        return target_->sputn(text, count);
    }

    int overflow(int letter) override {
        const char text = traits_type::to_char_type(letter);
        return letter == traits_type::eof() || xsputn(&text, 1) == 1 ? traits_type::not_eof(letter)
                                                                     : traits_type::eof();
    }

    int sync() override { return target_->pubsync(); }

    std::streambuf* target_;
    bool is_given_;
};

FollowedStream::FollowedStream(std::ostream& stream, bool is_given) : stream_(stream) {
    if (current != nullptr) {
        buffer_ = std::make_unique<Buffer>(stream.rdbuf(), is_given);
        stream.rdbuf(buffer_.get());
    }
}

FollowedStream::~FollowedStream() {
    if (buffer_) {
        stream_.rdbuf(buffer_->target());
    }
}

} // namespace sweep::trace
