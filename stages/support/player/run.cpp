#include "player/run.hpp"

#include "base/files.hpp"
#include "base/sanitizers.hpp"
#include "base/stopwatch.hpp"
#include "player/inside/protocol.hpp"
#include "player/screen.hpp"

#include <algorithm>
#include <utility>

namespace sweep::player {
namespace {

constexpr std::size_t most_output = 1U << 18U; // in one answer
constexpr std::size_t most_report = 1U << 16U;
constexpr int glance_milliseconds = 20;
constexpr double limits_in_all = 25;
constexpr double patience_after_a_spin = 0.1;
constexpr int most_questions_in_a_row = 3;
constexpr std::size_t most_lines_remembered = 12;
constexpr std::size_t longest_reply_remembered = 1U << 14U;

bool cut_at(std::string& text, const char* mark) {
    const std::size_t found = text.find(mark);
    text.resize(std::min(found, text.size()));
    return found != std::string::npos;
}

} // namespace

bool Reply::is_blank() const {
    return trimmed(join(plain_lines(text), "")).empty();
}

Run::Run(Launcher& launcher, int deal, const Lines& lines) : launcher_(launcher), deal_(deal) {
    take_reply();
    answer_questions();
    for (const std::string& line : lines) {
        type(line);
    }
}

void Run::start() {
    if (launcher_.cpu_used > launcher_.cpu_seconds * limits_in_all) {
        throw TooSlow{};
    }
    pipes_.emplace();
    sanitizers::set_for_judged_program(std::to_string(launcher_.memory_mb), launcher_.careful);
    platform::set_environment(protocol::deal, std::to_string(deal_));
    platform::set_environment(protocol::pipes, pipes_->childs_ends());
    platform::set_environment(protocol::unbuffered, launcher_.careful ? "1" : "0");
    // A few runs may be open at once.
    report_file_ = launcher_.work + "/report-" + std::to_string(launcher_.runs_started++ % 8);
    remove_file(report_file_); // an earlier run may have made it a link
    process_ = std::make_unique<platform::Process>(Lines{launcher_.program} + launcher_.arguments,
                                                   report_file_);
    pipes_->close_childs_ends();
}

// Sends the program all that it has not had yet. Returns its reply to the last of that.
Reply Run::catch_up() {
    Reply latest;
    if (!pipes_) {
        start();
        latest = listen();
    }
    while (latest.end == Reply::waits && sent_ < typed_.size()) {
        pipes_->send(typed_[sent_++] + '\n');
        latest = listen();
    }
    if (latest.end == Reply::waits && input_ended_) {
        pipes_->end_input();
        latest = listen();
    }
    return latest;
}

// Adds the reply to the latest line, from memory if it is there.
void Run::take_reply() {
    const bool remembers =
        !launcher_.careful && !input_ended_ && typed_.size() <= most_lines_remembered;
    auto& replies = launcher_.replies;
    const auto known = remembers ? replies.find({deal_, typed_}) : replies.end();
    const Reply latest = known != replies.end() && !pipes_ ? known->second : catch_up();
    if (remembers && latest.text.size() <= longest_reply_remembered) {
        replies.try_emplace({deal_, typed_}, latest);
    }
    reply_ = {latest.end, reply_.text + latest.text, reply_.report + latest.report, latest.crash,
              reply_.reads_ahead || latest.reads_ahead};
}

const Reply& Run::type(const std::string& line) {
    if (reply_.end == Reply::waits) {
        lines_.push_back(line);
        reply_ = {};
        for (const std::string& part : split(line + '\n', '\n')) {
            send(part);
        }
        answer_questions();
    }
    return reply_;
}

void Run::send(const std::string& line) {
    if (reply_.end == Reply::waits) {
        typed_.push_back(line);
        reply_.text += reply_.text.empty() ? "" : "\n"; // as the Enter key would
        take_reply();
    }
}

void Run::answer_questions() {
    std::size_t answered = 0; // of the reply's text
    for (int count = 0; count < most_questions_in_a_row; ++count) {
        for (const Question& question : launcher_.questions) {
            if (reply_.end == Reply::waits &&
                ends_in_prompt(reply_.text.substr(answered), question.prompt)) {
                answered = reply_.text.size();
                send(question.answer);
            }
        }
    }
}

const Reply& Run::end_input() {
    if (reply_.end == Reply::waits) {
        input_ended_ = true;
        reply_ = {};
        take_reply();
    }
    return reply_;
}

double Run::cpu_used() {
    const double now = std::max(cpu_, process_->cpu_seconds().value_or(0));
    launcher_.cpu_used += now - cpu_;
    return cpu_ = now;
}

Reply Run::listen() {
    Reply reply;
    reply.end = wait_for_end(reply);
    reply.reads_ahead = contains(reply.text, protocol::reads_ahead);
    reply.text = replaced(reply.text, protocol::reads_ahead, "");
    cpu_used();
    if (reply.end != Reply::waits) {
        process_.reset();
    }
    reply.report = read_file(report_file_, most_report, report_read_);
    report_read_ += reply.report.size();
    // The sanitizer also mentions a % that it does not know. The compiler's warning judges that.
    Lines lines = split(reply.report, '\n');
    const auto is_remark = [](const std::string& line) {
        return contains(line, "unexpected format specifier");
    };
    if (std::erase_if(lines, is_remark) > 0) {
        reply.report = join(lines, "\n");
    }
    return reply;
}

Reply::End Run::wait_for_end(Reply& reply) {
    std::string& text = reply.text;
    const bool hasty = launcher_.has_spun && !launcher_.careful && sent_ > 0;
    Stopwatch stopwatch(*process_, {launcher_.cpu_seconds, launcher_.wall_seconds}, 1);
    bool timing = false; // most answers come at once, and need no look at the process
    bool output_open = true;
    while (true) {
        if (output_open) {
            const auto bytes = pipes_->receive(glance_milliseconds);
            output_open = bytes.has_value();
            text += bytes.value_or("");
        } else if (const auto exit = process_->wait(glance_milliseconds)) {
            reply.crash = exit->crash;
            return exit->crash == platform::Crash::none ? Reply::exited : Reply::crashed;
        }
        if (text.ends_with(protocol::waiting) && cut_at(text, protocol::waiting)) {
            return Reply::waits;
        }
        if ((text.ends_with(protocol::stuck) && cut_at(text, protocol::stuck)) ||
            text.size() > most_output) {
            return Reply::spins;
        }
        if (process_->megabytes().value_or(0) > launcher_.memory_mb / 2.0) {
            return Reply::swells;
        }
        const Stopwatch::Reading now = stopwatch.read();
        if (!std::exchange(timing, true)) {
            stopwatch.begin_call(now);
        }
        // A sanitizer needs a while to write its report.
        const bool reporting = file_size(report_file_) > report_read_;
        stopwatch.set_patience(reporting ? 3 : hasty ? patience_after_a_spin : 1);
        const auto overrun = stopwatch.overrun(now);
        if (overrun == Ending::waited) {
            launcher_.wall_timeout = true;
            launcher_.cpu_used += now.wall; // so that it happens only a few times
            return Reply::stalls;
        }
        if (overrun) {
            launcher_.has_spun = true;
            return overrun == Ending::swelled && !reporting ? Reply::swells : Reply::spins;
        }
    }
}

} // namespace sweep::player
