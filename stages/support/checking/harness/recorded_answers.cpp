#include "harness/recorded_answers.hpp"

#include "common/files.hpp"
#include "harness/session.hpp"
#include "runtime/board_cells.hpp"

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

namespace sweep {
namespace {

// An answers file has this line, then one line per trial: "question|value|width|cells|text".
// The question is a short hash, which shows when the file belongs to another suite.
constexpr std::string_view answers_heading = "sweeplab answers 1";

void spell(std::string& line, const Trial& trial) {
    std::uint64_t question = hash_of(trial.scene.call);
    for (const Panel& panel : trial.scene.panels) {
        question = hash_of(panel.cells, question);
    }
    const Answer& answer = trial.answer;
    line = {static_cast<char>('a' + question % 26), static_cast<char>('a' + question / 26 % 26)};
    line.append("|").append(answer.value.text).append("|");
    if (answer.board) {
        line.append(std::to_string(answer.board->width())).append("|");
        line.append(BoardCells::of(*answer.board)).append("|");
    } else {
        line.append("||");
    }
    if (answer.text) {
        line.append(replaced(*answer.text, "\n", "\\n"));
    }
}

Answer read_answer(std::string_view line, const Answer& shape) {
    Lines parts = split(std::string(line), '|');
    parts.resize(5);
    Answer answer{parts[1]};
    const int width = std::atoi(parts[2].c_str());
    if (width > 0) {
        answer.board.emplace(static_cast<int>(parts[3].size()) / width, width, ' ');
        parts[3].copy(BoardCells::writable(*answer.board), BoardCells::of(*answer.board).size());
    }
    if (shape.text) {
        answer.text = replaced(parts[4], "\\n", "\n");
    }
    return answer;
}

class Sweep {
public:
    Sweep() {
        const Options& options = session().options();
        replay_ = split(options.value("--replay"), '-');
        recording_ = options.has("--record");
        comparing_ = options.has("--answers") && replay_.size() != 3;
        if (recording_) {
            answers_ = std::string(answers_heading) + '\n';
        } else if (comparing_) {
            answers_ = read_file(options.value("--answers"));
            require_fit(next_line() == answers_heading);
        }
    }

    void check(const std::function<Trial()>& attempt) {
        ++count_;
        if (replay_.size() == 3) {
            replay(attempt);
            return;
        }
        Trial trial = attempt();
        spell(line_, trial);
        digest_ = hash_of(line_, digest_);
        if (recording_) {
            answers_.append(line_).append("\n");
        }
        const std::string_view recorded = comparing_ ? next_line() : line_;
        if (trial.returned() && recorded == line_) {
            return;
        }
        require_fit(recorded.substr(0, 3) == line_.substr(0, 3));
        session().listen_to_next_call();
        trial.scene.prints = attempt().scene.prints;
        if (comparing_ && session().has_own_seed()) {
            trial.scene.replay = join({session().seed_text(), hex(count_), proof(recorded)}, "-");
        }
        trial.expect(read_answer(recorded, trial.answer));
        session().end_check_if_failed();
    }

    std::string finish() const {
        if (recording_) {
            write_file(session().options().value("--record"), answers_);
        }
        return hex(digest_);
    }

private:
    static std::string proof(std::string_view line) { return hex(hash_of(line) >> 32U); }

    // A replay code names one trial and a hash of its answer, so it needs no reference.
    void replay(const std::function<Trial()>& attempt) {
        if (hex(count_) == replay_[1]) {
            const Trial trial = attempt();
            spell(line_, trial);
            trial.expect_that(proof(line_) == replay_[2], {"differs.replay"});
        }
    }

    std::string_view next_line() {
        const std::size_t start = std::min(at_, answers_.size());
        const std::size_t end = std::min(answers_.find('\n', start), answers_.size());
        at_ = end + 1;
        const std::string_view line = std::string_view(answers_).substr(start, end - start);
        return line.ends_with('\r') ? line.substr(0, line.size() - 1) : line;
    }

    static void require_fit(bool fits) {
        if (!fits) {
            session().give_up("The recorded answers do not fit this suite. Restore suite.cpp and "
                              "answers.txt from the course's download.");
        }
    }

    Lines replay_;
    bool recording_ = false;
    bool comparing_ = false;
    std::string answers_;
    std::size_t at_ = 0;
    std::string line_;
    std::uint64_t count_ = 0;
    std::uint64_t digest_ = hash_of("");
};

Sweep& the_sweep() {
    static Sweep sweep;
    return sweep;
}

} // namespace

void same_as_reference(const std::function<Trial()>& attempt) {
    the_sweep().check(attempt);
}

std::string finish_sweep() {
    return the_sweep().finish();
}

} // namespace sweep
