#include "player/verdict.hpp"

#include "base/marks.hpp"
#include "base/verdict.hpp"
#include "explain/advice/review.hpp"
#include "player/checks.hpp"
#include "player/feedback.hpp"
#include "player/shortening.hpp"
#include "player/traced_program.hpp"

#include <algorithm>

namespace sweep::player {
namespace {

constexpr int indent = 2;
constexpr double warnings_that_cost_all = 3;

bool has_enough_files(const std::vector<SourceFile>& files) {
    int headers = 0;
    int sources = 0;
    for (const SourceFile& file : files) {
        const char kind = file.name[file.name.rfind('.') + 1];
        (kind == 'h' || kind == 'H' ? headers : sources) += trimmed(file.text).empty() ? 0 : 1;
    }
    return headers >= 1 && sources >= 2;
}

// A warning that a pragma hides is still in the code. Visual Studio's pragmas hide none here.
bool silences_warnings(const std::vector<SourceFile>& files) {
    for (const SourceFile& file : files) {
        for (const std::string& line : split(file.text, '\n')) {
            const std::string code = replaced(trimmed(line), " ", "");
            if ((code.starts_with("#pragma") || code.starts_with("_Pragma")) &&
                (contains(code, "diagnosticignored") || contains(code, "system_header"))) {
                return true;
            }
        }
    }
    return false;
}

// The most of a criterion that can be earned by what could be played.
double most_credit(Criterion criterion, Reach reach, bool has_menu) {
    switch (criterion) {
    case Criterion::menu:
        return reach >= Reach::moves ? 1 : reach >= Reach::menu && has_menu ? 0.4 : 0;
    case Criterion::board:
        return reach >= Reach::moves ? 1 : reach >= Reach::board ? 0.25 : 0;
    case Criterion::area:
        return reach >= Reach::areas ? 1 : 0;
    case Criterion::build:
        return 1;
    default:
        return reach >= Reach::moves ? 1 : 0;
    }
}

Json list_findings(const Findings& findings, const Marks& marks, const Rules& rules,
                   const Messages& messages) {
    Json list = Json::array();
    for (const Finding& finding : findings) {
        Json entry = Json::object();
        entry.set("criterion",
                  marks.criteria[static_cast<std::size_t>(criterion_of(finding.part))].id);
        entry.set("problem", state_problem(finding, rules, messages))
            .set("mistake", finding.mistake);
        entry.set("deal", finding.deal).set("typed", finding.typed);
        list.add(entry.set("input_ended", finding.input_ended));
    }
    return list;
}

std::string paragraph(const Messages& messages, const Sentence& sentence) {
    return '\n' + wrapped(messages.say(sentence), indent);
}

std::string heading(const Subject& subject, Marks marks, bool passed) {
    std::erase_if(marks.criteria, [](const Mark& mark) { return mark.weight == 0; });
    if (subject.shows_marks) {
        return marks.total(subject.messages) + (passed ? "\n" : "\n\n" + marks.table());
    }
    const auto met = std::count_if(marks.criteria.begin(), marks.criteria.end(),
                                   [](const Mark& mark) { return mark.credit == 1; });
    const auto total = static_cast<int>(marks.criteria.size());
    return subject.messages.say(passed ? "feedback.all-pass" : "feedback.some-pass",
                                {{"passed", met}, {"total", total}}) +
           '\n';
}

// The first in full, and the others in a sentence each.
std::string show_findings(const Subject& subject, const Player& player, const Findings& findings,
                          const Marks& marks) {
    const Messages& messages = subject.messages;
    const std::vector<SourceFile>& sources = subject.compilation.sources;
    const Finding& first = findings[0];
    const Mark& mark = marks.criteria[static_cast<std::size_t>(criterion_of(first.part))];
    std::string text = paragraph(messages, {"feedback.failed", {{"check", mark.title}}});
    text += show_finding(first, player, sources, messages);
    const bool names_board = first.mines || first.game;
    if (names_board) {
        const Lines words = Lines{std::to_string(first.deal)} + player.launcher.arguments;
        text +=
            paragraph(messages, {"own.play-it",
                                 {{"player", subject.player_command}, {"deal", join(words, " ")}}});
    }
    text += findings.size() > 1 ? paragraph(messages, {"own.others"}) : "";
    const int deal_shown = names_board ? first.deal : 0;
    for (std::size_t index = 1; index < findings.size(); ++index) {
        text += show_briefly(findings[index], deal_shown, player.rules, sources, messages);
    }
    return text;
}

// Then a finding says why no move was finished, and the way that the board is drawn is not the
// reason.
bool stops_before_a_move(const Findings& findings, const Manner& manner) {
    return std::any_of(findings.begin(), findings.end(), [&](const Finding& finding) {
        const std::string& text = finding.reply.text;
        const bool has_opened_cell = finding.part == Part::moves &&
                                     BoardReader::learn(text, true) && !BoardReader::learn(text);
        return finding.problem.key == "own.no-move-read" || has_opened_cell ||
               (manner.has_menu && finding.part == Part::first_board &&
                finding.reply.end != Reply::waits);
    });
}

// So much goes wrong if its boards were misread. Then no known mistake gives those counts.
bool may_be_misread(const Result& result, const std::map<Part, double>& missed) {
    const auto has_cause = [](const Finding& finding) {
        return finding.part == Part::counts && !finding.mistake.empty();
    };
    const std::size_t broken_basics =
        missed.count(Part::counts) + missed.count(Part::moves) +
        (missed.contains(Part::first_mine) ? 1 : missed.count(Part::loss));
    const bool makes_no_sense =
        broken_basics > 1 || (result.had_unread_screen && !missed.contains(Part::counts));
    return result.reach >= Reach::rounds && makes_no_sense &&
           std::none_of(result.findings.begin(), result.findings.end(), has_cause);
}

// Why a person should look at the program, which may be right in a way that nobody foresaw.
Lines doubts_about(const Result& result, bool is_misread, bool unjudged) {
    if (result.reach == Reach::moves) {
        return {"partly-played"};
    }
    if (result.reach < Reach::rounds || is_misread) {
        return {"not-played"};
    }
    Lines doubts = unjudged ? Lines{"area-not-played"} : Lines{};
    if (has_problem(result.findings, "own.no-menu")) {
        doubts.emplace_back("no-next-round");
    }
    return doubts;
}

Lines mistakes_among(const Findings& findings) {
    Lines mistakes;
    for (const Finding& finding : findings) {
        if (!finding.mistake.empty()) {
            add_once(mistakes, finding.mistake);
        }
    }
    return mistakes;
}

} // namespace

Json compile_error_verdict(const Subject& subject) {
    const Messages& messages = subject.messages;
    Json verdict = blank_verdict(subject.id, "compile_error", messages.say("status.compile_error"));
    const std::string error = show_first_error(subject.compilation, messages, verdict);
    return verdict.set("feedback", verdict["feedback"].text() + '\n' + error);
}

Json played_verdict(const Subject& subject, Player& player) {
    const Messages& messages = subject.messages;
    const Rules& rules = player.rules;
    const std::vector<SourceFile>& sources = subject.compilation.sources;
    const Warnings warnings = show_warnings(subject.compilation, messages);
    Result result = check_program(player);
    Findings& findings = result.findings;

    std::map<Part, double> missed;
    for (const Finding& finding : findings) {
        missed[finding.part] = 1;
    }
    const bool is_misread = may_be_misread(result, missed);
    if (is_misread) { // only how the program ran is sure
        std::erase_if(findings, [](const Finding& finding) { return !finding.is_trouble; });
    }
    std::set<Criterion> partly_seen;
    for (const Part part : result.unseen) {
        missed[part] = 1;
        partly_seen.insert(criterion_of(part));
    }
    missed[Part::files] = has_enough_files(sources) ? 0 : 1;
    missed[Part::declarations] = subject.has_mismatch ? 1 : 0;
    missed[Part::warnings] =
        silences_warnings(sources) ? 1 : std::min(1.0, warnings.count / warnings_that_cost_all);

    Marks marks = Marks::of(subject.facts, messages);
    Json checks = Json::array();
    Lines unjudged;
    bool passed = true;
    for (std::size_t index = 0; index < marks.criteria.size(); ++index) {
        Mark& mark = marks.criteria[index];
        const auto criterion = static_cast<Criterion>(index);
        const double most = most_credit(criterion, result.reach, player.manner.has_menu);
        mark.credit = rules.asks_for(criterion) ? most * credit_for(criterion, missed) : 0;
        if (rules.asks_for(criterion)) {
            checks.add(Json::object().set("name", mark.name).set("passed", mark.credit == 1));
            passed = passed && mark.credit == 1;
            if (most < 1 || partly_seen.contains(criterion)) {
                unjudged.push_back(mark.title);
            }
        }
    }

    Json verdict = blank_verdict(subject.id, passed ? "passed" : "failed", "");
    std::string text = subject.id + ": " + heading(subject, marks, passed);
    if (!findings.empty()) {
        findings[0] = shortest_proof(player, findings[0]);
        if (Reply& reply = findings[0].reply; platform::is_windows() &&
                                              reply.end == Reply::crashed &&
                                              !place_in(findings[0], sources)) {
            reply.report +=
                report_of_traced_program(Workspace::find(), findings[0], player.launcher);
        }
        text += show_findings(subject, player, findings, marks);
        verdict.set("picture", draw_boards(findings[0], rules, messages));
        if (const auto place = place_in(findings[0], sources)) {
            verdict.set("lines", Json::array().add(place->line)).set("lines_file", place->file);
        }
    }
    if (!player.manner.notation && result.reach >= Reach::menu &&
        !stops_before_a_move(findings, player.manner)) {
        const char* tried = player.manner.reader ? "own.tried-moves" : "own.tried-keys";
        text += paragraph(messages, rules.filled({tried}));
    }
    const bool is_slow = has_problem(findings, "own.too-slow");
    text += result.ran_out_of_time && !is_slow ? paragraph(messages, {"own.out-of-time"}) : "";
    text += is_misread ? paragraph(messages, {"own.misread"}) : "";
    if (!unjudged.empty()) {
        text += paragraph(messages, {"own.unjudged", {{"criteria", join(unjudged, "; ")}}});
    }
    verdict.set("notes", doubts_about(result, is_misread, !unjudged.empty()));
    if (rules.asks_for(Criterion::build)) {
        text += has_enough_files(sources) ? "" : paragraph(messages, {"own.too-few-files"});
        text += silences_warnings(sources) ? paragraph(messages, {"own.silenced"}) : "";
        text += subject.has_mismatch ? paragraph(messages, {"own.mismatch"}) : "";
        text += warnings.text;
    }
    if (passed) {
        const std::string review = add_review(subject.compilation, messages, verdict);
        text += subject.shows_marks ? review : ""; // the grader's page shows the notes by itself
    }
    verdict.set("checks", checks)
        .set("criteria", marks.json())
        .set("mistakes", mistakes_among(findings));
    verdict.set("findings", list_findings(findings, marks, rules, messages));
    verdict.set("warnings", warnings.count).set("wall_timeout", player.launcher.wall_timeout);
    return verdict.set("feedback", text);
}

} // namespace sweep::player
