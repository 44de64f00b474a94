// One run of the student's program: a line is typed, and the answer is read.
#pragma once

#include "base/platform/pipes.hpp"
#include "base/platform/platform.hpp"
#include "base/text.hpp"

#include <map>
#include <memory>
#include <optional>

namespace sweep::player {

// Something that a program asks along the way, such as whether to plant a flag.
struct Question {
    std::string prompt;
    std::string answer;
};

struct Reply {
    enum End { waits, exited, crashed, spins, swells, stalls };

    End end = waits;
    std::string text;
    std::string report; // what a sanitizer or the C library said meanwhile
    platform::Crash crash = platform::Crash::none;
    bool reads_ahead = false; // on a real keyboard, this answer would wait for one more line

    bool is_blank() const;
};

struct Launcher {
    std::string program;
    std::string work;       // a folder for scratch files
    double cpu_seconds = 1; // for one answer
    double wall_seconds = 10;
    int memory_mb = 512;

    Lines arguments = {};
    std::vector<Question> questions = {}; // each run answers them by itself

    bool careful = false; // slower: a crash loses no output, and names its line
    bool has_spun = false;
    bool wall_timeout = false;
    double cpu_used = 0;
    int runs_started = 0;

    // Most games begin as an earlier one did. The reply to the last of the lines, by deal and
    // lines.
    std::map<std::pair<int, Lines>, Reply> replies = {};
};

// Thrown when all the runs together have had their time.
struct TooSlow {};

class Run {
public:
    // Starts the program with the clock of that deal, and types these lines. No process is needed
    // for as long as the launcher remembers the replies.
    Run(Launcher& launcher, int deal, const Lines& lines = {});

    // Once the program no longer waits, these change nothing. The reply includes all that
    // is printed while questions are answered.
    const Reply& type(const std::string& line);
    const Reply& end_input();
    void answer_questions(); // as `type` does; for one that was learnt since

    int deal() const { return deal_; }
    const Lines& lines() const { return lines_; } // with which another run gets here
    const Lines& typed() const { return typed_; } // those, and the answers
    bool input_ended() const { return input_ended_; }
    const Reply& reply() const { return reply_; }

private:
    void send(const std::string& line);
    void take_reply();
    Reply catch_up();
    void start();
    Reply listen();
    Reply::End wait_for_end(Reply& reply);
    double cpu_used();

    Launcher& launcher_;
    int deal_;
    std::optional<platform::Pipes> pipes_; // once it has started
    std::size_t sent_ = 0;                 // of the lines typed
    std::unique_ptr<platform::Process> process_;
    std::string report_file_;
    std::size_t report_read_ = 0;
    double cpu_ = 0;
    Lines lines_;
    Lines typed_;
    bool input_ended_ = false;
    Reply reply_;
};

} // namespace sweep::player
