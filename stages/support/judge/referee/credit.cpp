#include "referee/credit.hpp"

#include <algorithm>

namespace sweep {
namespace {

constexpr int ceiling_of_a_broken_function = 60;
constexpr int ceiling_of_an_endless_answer = 45;
constexpr std::size_t most_links_of_reliance = 4;

struct Limit {
    int percent = 100;
    Sentence why = {};
};

// Which limit an endless call meets first depends on the board and on the machine.
bool is_endless(Fault fault) {
    return never_ends(fault) || runs_out_of_room(fault);
}

bool met(const CheckResult& check, Fault fault) {
    return std::any_of(check.uses.begin(), check.uses.end(), [&](const Use& use) {
        return use.fault == fault || (is_endless(use.fault) && is_endless(fault));
    });
}

// Some check got an answer from it. So if it stops as not written, it has called one that is not.
bool is_written(const Run& run, const std::string& function) {
    return std::any_of(run.checks.begin(), run.checks.end(), [&](const CheckResult& check) {
        return std::any_of(check.uses.begin(), check.uses.end(), [&](const Use& use) {
            return use.function == function && use.fault != Fault::not_written;
        });
    });
}

bool has_called(const CheckResult& check, const std::string& function) {
    return std::any_of(check.uses.begin(), check.uses.end(),
                       [&](const Use& use) { return use.function == function; });
}

// One fault could cause both failures. A call that broke off is explained only by another that
// broke off in the same way. A function that is not written excuses only its written callers.
bool can_pay_for(const Run& run, const CheckResult& payer, const CheckResult& check) {
    const auto is_relied_on = [&](const std::string& title) { return payer.goes_by(title); };
    const auto has_work = [&](const Use& use) { return is_written(run, use.function); };
    const auto is_explained = [&](const Use& use) {
        return use.fault == Fault::none ||
               (met(payer, use.fault) && (has_work(use) || has_called(payer, use.function)));
    };
    return &payer != &check && payer.failure && check.failure &&
           met(payer, Fault::not_written) == met(check, Fault::not_written) &&
           std::any_of(check.relies_on.begin(), check.relies_on.end(), is_relied_on) &&
           std::any_of(check.uses.begin(), check.uses.end(), has_work) &&
           std::all_of(check.uses.begin(), check.uses.end(), is_explained);
}

// Another check has paid, itself or through one that it relies on. A circle of them pays nothing.
bool is_excused(const Run& run, const CheckResult& check, std::size_t most_links) {
    const auto has_a_payer = [&](const CheckResult& other) {
        return std::any_of(run.checks.begin(), run.checks.end(), [&](const CheckResult& payer) {
            return can_pay_for(run, payer, other);
        });
    };
    return most_links > 0 &&
           std::any_of(run.checks.begin(), run.checks.end(), [&](const CheckResult& payer) {
               return can_pay_for(run, payer, check) &&
                      (!has_a_payer(payer) || is_excused(run, payer, most_links - 1));
           });
}

std::string why_it_cannot_count(const CheckResult& check, const std::vector<Mark>& criteria) {
    std::string text =
        check.place + ": the check \"" + check.name +
        "\" is in no TEST_SUITE that stage.json lists as a criterion. Put it in one of:";
    for (const Mark& mark : criteria) {
        text += "\n  TEST_SUITE(\"" + mark.name + "\")";
    }
    return text;
}

void meet_criteria(const Run& run, std::vector<Mark>& criteria) {
    for (Mark& mark : criteria) {
        mark.credit = 1;
    }
    const std::vector<bool> excused = excused_checks(run);
    for (std::size_t index = 0; index < run.checks.size(); ++index) {
        const CheckResult& check = run.checks[index];
        const auto mark = std::find_if(criteria.begin(), criteria.end(), [&](const Mark& other) {
            return check.criterion == other.name || check.criterion == other.title;
        });
        if (mark == criteria.end()) {
            throw SuiteMistake{why_it_cannot_count(check, criteria)};
        }
        if (check.failure && !excused[index]) {
            mark->credit = std::min(mark->credit, check.is_half_cost ? 0.5 : 0.0);
        }
    }
}

bool breaks_off_in_most_checks(const Run& run, const std::string& function) {
    int balance = 0;
    for (const CheckResult& check : run.checks) {
        for (const Use& use : check.uses) {
            if (use.function == function) {
                balance += breaks_off(use.fault) ? 1 : -1;
            }
        }
    }
    return balance > 0;
}

// Such a call is stopped, and checks then pass on its work so far, which no player would ever see.
bool is_endless_in_most_checks(const Run& run) {
    const auto endless =
        std::count_if(run.checks.begin(), run.checks.end(),
                      [](const CheckResult& check) { return met(check, Fault::endless_loop); });
    return 2 * static_cast<std::size_t>(endless) > run.checks.size();
}

Limit lowest_limit(const Run& run, const Messages& messages) {
    if (run.forfeit) {
        return {0, {"marks.method-avoided"}};
    }
    if (std::all_of(run.checks.begin(), run.checks.end(),
                    [](const CheckResult& check) { return check.failure || check.is_easy; })) {
        return {0, {"marks.only-easy"}};
    }
    Limit limit;
    if (is_endless_in_most_checks(run)) {
        limit = {ceiling_of_an_endless_answer, {"marks.broken"}};
    }
    for (const CheckResult& check : run.checks) {
        if (check.failure && check.ceiling < limit.percent) {
            limit = {check.ceiling, {"marks.ceiling", {{"check", messages.say(check.name)}}}};
        }
        for (const Use& use : check.uses) {
            if (ceiling_of_a_broken_function < limit.percent && breaks_off(use.fault) &&
                breaks_off_in_most_checks(run, use.function)) {
                const char* key = use.function.empty() ? "marks.broken" : "marks.broken-function";
                limit = {ceiling_of_a_broken_function, {key, {{"function", use.function}}}};
            }
            if (ceiling_of_a_broken_function < limit.percent && !is_written(run, use.function)) {
                limit = {ceiling_of_a_broken_function, {"marks.not-written"}};
            }
        }
    }
    limit.why.fillings.emplace_back("percent", limit.percent);
    return limit;
}

double percent_earned(const std::vector<Mark>& criteria) {
    double earned = 0;
    double all = 0;
    for (const Mark& mark : criteria) {
        earned += mark.weight * mark.credit;
        all += mark.weight;
    }
    return all > 0 ? 100 * earned / all : 0;
}

} // namespace

std::vector<bool> excused_checks(const Run& run) {
    std::vector<bool> excused;
    for (const CheckResult& check : run.checks) {
        excused.push_back(is_excused(run, check, most_links_of_reliance));
    }
    return excused;
}

Credit credit_for(const Run& run, Marks marks, const Messages& messages) {
    meet_criteria(run, marks.criteria);
    if (std::none_of(run.checks.begin(), run.checks.end(),
                     [](const CheckResult& check) { return check.failure.has_value(); })) {
        return {std::move(marks)};
    }
    const double earned = percent_earned(marks.criteria);
    const Limit limit = lowest_limit(run, messages);
    const double ceiling = limit.percent / 100.0;
    if (earned == 0) {
        const Sentence why = limit.percent == 0 ? limit.why : Sentence{"marks.none-met"};
        return {std::move(marks), ceiling, why};
    }
    if (earned <= limit.percent) {
        return {std::move(marks), ceiling};
    }
    // Every criterion gives up the same share, so that the criteria still add up to the total.
    for (Mark& mark : marks.criteria) {
        mark.credit *= limit.percent / earned;
    }
    return {std::move(marks), ceiling, limit.why};
}

} // namespace sweep
