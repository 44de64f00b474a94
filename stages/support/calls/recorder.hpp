// Writes down what the stages' code does, from now until it is destroyed.
#pragma once

#include "base/text.hpp"
#include "calls/recording.hpp"
#include "library/runtime/observer.hpp"
#include "library/runtime/traced_variables.hpp"

#include <functional>
#include <iosfwd>
#include <memory>
#include <span>

namespace sweep::trace {

class Recorder : public runtime::Observer {
public:
    // Follows the traced copies of the files with these names. `memory` must be all zeros. Once it
    // is full, `when_full` is called, and should end the program.
    Recorder(Lines files, std::span<char> memory, std::function<void()> when_full);
    ~Recorder() override;
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;

    void reaches(const sweep_tracing::Frame& frame) override;
    void tested(bool outcome) override;
    void leaves() override;
    void cell(const Board& board, int row, TracedInt col) override;
    void draw(TracedInt bound, int drawn) override;
    void stopped(Fault reason) override;
    void board_ends(const Board& board) override;

    void print(std::string_view text, bool to_given_stream);
    void returned(bool used_rand);

    // For a recording that begins inside a call: the innermost calls in progress.
    void catch_up();

private:
    struct KnownBoard {
        const Board* board; // null once it has ended
        int width;
        std::string cells;
    };

    bool begin_event();
    int number_of(const Board& board);                  // it is recorded when it is first seen
    std::size_t number_of_file(const char* name) const; // their count, if it is not traced
    void note_statement(const sweep_tracing::Frame& frame, std::size_t end_of_variables);
    void note_value(runtime::TracedVariable& variable);
    void note_changes();
    void note_board(std::size_t number);
    void put(const Event& event);
    void put_text(std::string_view text);

    Lines files_;
    std::span<char> room_;
    std::function<void()> when_full_;
    bool ended_ = false;
    std::vector<KnownBoard> boards_;
};

// Records one call into a file of zeros, which outlives a crash. The program ends if it fills up.
// Exceptions pass through.
void record_call(const std::string& file, const std::string& source_name,
                 const std::function<void()>& call);

// For a call that is given a stream. While one exists, a recording has what is written there.
class FollowedStream {
public:
    explicit FollowedStream(std::ostream& stream, bool is_given = true);
    ~FollowedStream();
    FollowedStream(const FollowedStream&) = delete;
    FollowedStream& operator=(const FollowedStream&) = delete;

private:
    class Buffer;
    std::ostream& stream_;
    std::unique_ptr<Buffer> buffer_;
};

} // namespace sweep::trace
