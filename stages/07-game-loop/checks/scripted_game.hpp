// How the checks of stage 07 play your game: they type lines, seat your loop at a tiny table,
// and note what follows each line. You need not read this.
#pragma once

#include "harness/harness.hpp"
#include "table.hpp"

#include <algorithm>
#include <istream>
#include <streambuf>

using namespace sweep;

// All that happens between one line being read and the next.
struct Reply {
    std::string text;
    Lines events = {}; // what was done to the game
    bool tried_a_cell = false;
};

// The board is one row: safe, mine, safe. Its commands are "f 1 1" and "finish".
class TinyTable : public Table {
public:
    explicit TinyTable(std::vector<Reply>& replies) : replies_(replies) {}

    int deals = 0;

    void deal() override {
        runtime::count_step();
        ++deals;
        shown_ = "***";
        outcome_ = Outcome::playing;
    }

    void show_board(std::ostream& out) override { out << "[board " << shown_ << "]\n"; }
    void show_mines(std::ostream& out) override { out << "[mines 010]\n"; }

    bool try_command(const std::string& line, std::ostream& /*out*/) override {
        runtime::count_step();
        if (trimmed(line) == "finish") {
            change("1*1", line);
        } else if (trimmed(line) == "f 1 1") {
            const char toggled = shown_[0] == '*' ? 'F' : shown_[0] == 'F' ? '*' : '1';
            change(toggled + shown_.substr(1), line);
        } else {
            return false;
        }
        return true;
    }

    MoveCheck check_move(int row, int col) override {
        runtime::count_step();
        if (row != 1 || col < 1 || col > 3) {
            return MoveCheck::off_board;
        }
        replies_.back().tried_a_cell = true;
        const MoveCheck checks[] = {MoveCheck::ok, MoveCheck::flagged, MoveCheck::already_open};
        return checks[std::string("*F1").find(shown_[col - 1])];
    }

    Outcome take_turn(int row, int col) override {
        if (check_move(row, col) != MoveCheck::ok || outcome_ != Outcome::playing) {
            return Outcome::refused;
        }
        change(col == 2 ? shown_ : std::string(shown_).replace(col - 1, 1, "1"),
               call_text("take_turn(", row, col));
        outcome_ = col == 2 ? Outcome::lost : outcome_;
        return outcome_;
    }

    Outcome outcome() override {
        runtime::count_step();
        return outcome_;
    }

private:
    void change(const std::string& shown, const std::string& event) {
        replies_.back().events.push_back(trimmed(event));
        shown_ = shown;
        outcome_ = shown_[0] == '1' && shown_[2] == '1' ? Outcome::won : outcome_;
    }

    std::vector<Reply>& replies_;
    std::string shown_ = "***";
    Outcome outcome_ = Outcome::playing;
};

// One run of play_round or run_menu. replies[0] comes before any input, replies[1] after the
// first line, and so on.
class ScriptedGame : private std::streambuf {
public:
    using Loop = void (*)(std::istream& in, std::ostream& out, Table& table);

    ScriptedGame(const char* call, Loop loop, Lines lines, const char* last_line_end = "\n")
        : trial(call), lines_(std::move(lines)), last_line_end_(last_line_end) {
        std::istream in(this);
        std::ostream out(this);
        out.exceptions(std::ios::badbit); // or it would swallow the stop of an endless loop
        trial.run([&] { loop(in, out, table); });

        lines_read = replies.size() - 1;
        std::string screen = replies[0].text;
        for (std::size_t index = 0; index < lines_read; ++index) {
            screen += lines_[index] + '\n' + replies[index + 1].text;
        }
        trial.answer.text = screen;
        replies.resize(lines_.size() + 1);
    }

    Trial trial;
    std::vector<Reply> replies{1};
    TinyTable table{replies};
    std::size_t lines_read = 0;
    bool input_ended = false;

    bool expect(bool holds, const Sentence& problem) const {
        // Pointing past the last line draws the end of the screen, and marks no line.
        const auto lines = static_cast<int>(split(*trial.answer.text, '\n').size());
        return trial.expect_that(holds, problem, {lines, 0});
    }

    bool shows(std::size_t reply, const std::string& text) const {
        return contains(replies[reply].text, text);
    }

    // The student's own words in a reply. Digits are left out, so that a move's number or an
    // echo of its cell is no message.
    Lines words(std::size_t reply) const {
        std::string text = replaced(replies[reply].text, "[mines 010]", " ");
        for (std::size_t at = text.find("[board "); at != std::string::npos;
             at = text.find("[board ")) {
            text.replace(at, std::string("[board ***]").size(), " ");
        }
        std::erase_if(text, [](char letter) { return letter >= '0' && letter <= '9'; });
        Lines found = split(replaced(replaced(text, "\n", " "), "\t", " "), ' ');
        std::erase(found, "");
        return found;
    }

    // The words of one reply that another lacks.
    Lines words_beyond(std::size_t reply, std::size_t usual) const {
        Lines found = words(reply);
        for (const std::string& word : words(usual)) {
            if (const auto same = std::find(found.begin(), found.end(), word);
                same != found.end()) {
                found.erase(same);
            }
        }
        return found;
    }

private:
    int_type underflow() override {
        const std::size_t next = replies.size() - 1;
        if (next == lines_.size()) {
            if (!std::exchange(input_ended, true)) {
                note_step({"loop.input-ends"}, "spins-at-end-of-input");
            }
            return traits_type::eof();
        }
        note_step({"loop.types", {{"line", string_literal(lines_[next])}}},
                  lines_[next] == "x" ? "bad-line-not-skipped" : "");
        replies.emplace_back();
        line_ = lines_[next] + (next + 1 == lines_.size() ? last_line_end_ : "\n");
        setg(line_.data(), line_.data(), line_.data() + line_.size());
        return traits_type::to_int_type(line_[0]);
    }

    int_type overflow(int_type letter) override {
        if (replies.back().text.size() % 10 == 0) { // a wordy game is not an endless one
            runtime::count_step();
        }
        replies.back().text += traits_type::to_char_type(letter);
        return traits_type::not_eof(letter);
    }

    void note_step(const Sentence& step, const char* mistake_if_it_hangs) {
        trial.scene.steps.push_back(step);
        trial.scene.mistake_if_it_hangs = mistake_if_it_hangs;
        trial.update_scene();
    }

    Lines lines_;
    const char* last_line_end_;
    std::string line_;
};
