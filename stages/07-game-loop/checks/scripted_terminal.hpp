// Types a script's lines for stage 07, and notes what is printed. You need not read this.
#pragma once

#include "staged_table.hpp"

#include <algorithm>
#include <istream>
#include <streambuf>

// What comes after a script's last line.
enum class Then { the_check_ends, the_input_ends, the_input_ends_in_mid_line };

// The player's keyboard and screen.
class Terminal : public std::streambuf {
public:
    // Thrown through the student's loop. If `catch (...)` swallows it, the input has ended.
    struct CheckEnds {
        std::istream& in;
        ~CheckEnds() { in.exceptions(std::ios::goodbit); }
    };

    Terminal(const Lines& lines, Then then, std::vector<Reply>& replies, Trial& trial)
        : lines_(lines), then_(then), replies_(replies), trial_(trial) {
        in.exceptions(std::ios::badbit); // or the streams would swallow what is thrown
        out.exceptions(std::ios::badbit);
    }

    std::istream in{this};
    std::ostream out{this};
    bool asked_for_more = false;

private:
    int_type underflow() override {
        const std::size_t next = replies_.size() - 1;
        if (next >= lines_.size()) {
            return end_of_script();
        }
        note_step({"loop.types", {{"line", string_literal(lines_[next])}}},
                  lines_[next] == "x" ? "bad-line-not-skipped" : "");
        replies_.emplace_back();
        // The echo goes through `out`, so that a trace holds the whole screen. It is no reply.
        const std::string echo = trimmed_right(lines_[next]) + '\n';
        out.rdbuf()->sputn(echo.data(), std::ssize(echo));
        replies_.back().said.clear();
        const bool cut = next + 1 == lines_.size() && then_ == Then::the_input_ends_in_mid_line;
        line_ = lines_[next] + (cut ? "" : "\n");
        setg(line_.data(), line_.data(), line_.data() + line_.size());
        return traits_type::to_int_type(line_[0]);
    }

    int_type end_of_script() {
        const bool first_time = !std::exchange(asked_for_more, true);
        if (first_time && then_ != Then::the_input_ends_in_mid_line) {
            replies_.emplace_back();
        }
        if (first_time && then_ == Then::the_check_ends) {
            throw CheckEnds{in};
        }
        if (first_time) {
            note_step({"loop.input-ends"}, "spins-at-end-of-input");
        }

        return traits_type::eof();
    }

    std::streamsize xsputn(const char* letters, std::streamsize count) override {
        constexpr std::size_t most_bytes = 20'000;
        for (std::streamsize step = 0; step <= count / 10; ++step) {
            runtime::count_step(); // not for each letter: a wordy game is not an endless one
        }
        const std::string piece(letters, count);
        Reply& reply = replies_.back();
        if (reply.screen.size() < most_bytes) {
            reply.screen += piece;
            const bool is_picture = piece == board_picture || piece == mines_picture;
            reply.said += is_picture ? "\n" : piece + (ends_a_sentence(piece) ? "\n" : "");
        }
        return count;
    }

    int_type overflow(int_type letter) override {
        const char one = traits_type::to_char_type(letter);
        xsputn(&one, 1);
        return traits_type::not_eof(letter);
    }

    static bool ends_a_sentence(const std::string& piece) {
        const std::string text = trimmed_right(piece);
        const auto marks = {".", "!", "?", "\xE3\x80\x82", "\xEF\xBC\x81", "\xEF\xBC\x9F"};
        return std::any_of(marks.begin(), marks.end(),
                           [&](const char* mark) { return text.ends_with(mark); });
    }

    void note_step(const Sentence& step, const char* mistake_if_it_hangs) {
        trial_.scene.steps.push_back(step);
        trial_.scene.mistake_if_it_hangs = mistake_if_it_hangs;
        trial_.update_scene();
    }

    const Lines& lines_;
    Then then_;
    std::vector<Reply>& replies_;
    Trial& trial_;
    std::string line_;
};
