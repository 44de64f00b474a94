#include "harness/checks.hpp"

#include "harness/diagnosis.hpp"
#include "harness/observed.hpp"
#include "harness/replay.hpp"
#include "harness/session.hpp"
#include "harness/shrinking.hpp"
#include "harness/terms.hpp"

#include <doctest.h>

#include <algorithm>

namespace sweep {
namespace {

std::vector<Check> listed_checks;

// Those of terms.hpp arrive as the program starts, before doctest lists its cases.
CheckTerms& terms_of(const doctest::TestCaseData& data) {
    static std::vector<CheckTerms> all;
    const std::string place = data.m_file.c_str() + (':' + std::to_string(data.m_line));
    auto known = std::find_if(all.begin(), all.end(), [&](const CheckTerms& terms) {
        return terms.place == place && terms.name == data.m_name;
    });
    if (known == all.end()) {
        known = all.insert(all.end(), {data.m_name, data.m_test_suite, place});
    }
    known->is_easy = data.m_description != nullptr && std::string(data.m_description) == "easy";
    return *known;
}

// Prints nothing: standard output belongs to the student.
struct Reporter : doctest::IReporter {
    explicit Reporter(const doctest::ContextOptions& /*options*/) {}

    void report_query(const doctest::QueryData& query) override {
        int shared = 0; // those that are not in suite.cpp go first
        for (unsigned index = 0; index < query.num_data; ++index) {
            const Check check{terms_of(*query.data[index]), static_cast<int>(index) + 1};
            const bool is_own = contains(check.place, "suite.cpp:");
            listed_checks.insert(is_own ? listed_checks.end() : listed_checks.begin() + shared++,
                                 check);
        }
    }

    void log_assert(const doctest::AssertData& assertion) override {
        if (assertion.m_failed) {
            fail_assertion(std::string(assertion.m_expr) + " (" + assertion.m_decomp.c_str() + ")");
        } else {
            pass_assertion();
        }
    }

    void log_message(const doctest::MessageData& message) override {
        if ((message.m_severity & doctest::assertType::is_warn) == 0) {
            fail_assertion(message.m_string.c_str());
        }
    }

    void test_case_exception(const doctest::TestCaseException& exception) override {
        fail_assertion(exception.error_string.c_str());
    }

    void test_run_start() override {}
    void test_run_end(const doctest::TestRunStats&) override {}
    void test_case_start(const doctest::TestCaseData&) override {}
    void test_case_reenter(const doctest::TestCaseData&) override {}
    void test_case_end(const doctest::CurrentTestCaseStats&) override {}
    void test_case_skipped(const doctest::TestCaseData&) override {}
    void subcase_start(const doctest::SubcaseSignature&) override {}
    void subcase_end() override {}
};

REGISTER_REPORTER("sweeplab", 1, Reporter);

void run_replay() {
    try {
        replay(session().options().value("--replay"));
    } catch (const doctest::detail::TestFailureException&) {
        return; // the session has the failure
    }
}

void run_case(const Check& check) {
    forget_observations();
    if (session().options().has("--replay")) {
        return run_replay();
    }
    doctest::Context context;
    context.setOption("reporters", "sweeplab");
    context.setOption("first", check.number);
    context.setOption("last", check.number);
    context.setOption("abort-after", 1);
    context.run();
}

void search_for_cause(const Check& check, const Trial& failed) {
    for (const Diagnosis& diagnosis : diagnoses()) {
        if (check.goes_by(diagnosis.name) && session().mistake().empty()) {
            try {
                diagnosis.search(failed);
            } catch (const runtime::Stop&) {
                return; // it looked outside a board that the student's code made too small
            }
        }
    }
}

void expect_listed(const std::string& title, const std::string& place) {
    if (std::none_of(listed_checks.begin(), listed_checks.end(),
                     [&](const Check& check) { return check.goes_by(title); })) {
        session().refuse_suite(place, "no TEST_CASE or TEST_SUITE is called \"" + title + '"');
    }
}

} // namespace

void Ceiling::fill(const doctest::TestCaseData& check) const {
    terms_of(check).ceiling = percent;
}

void HalfCost::fill(const doctest::TestCaseData& check) {
    terms_of(check).is_half_cost = true;
}

void relies_on::fill(const doctest::TestCaseData& check) const {
    terms_of(check).relies_on.emplace_back(name);
}

std::vector<Check> list_checks() {
    if (session().options().has("--replay")) {
        return {{{"feedback.replayed", "", ""}}};
    }
    const char* const options[] = {"--reporters=sweeplab", "--list-test-cases"};
    doctest::Context(2, options).run();
    for (const Diagnosis& diagnosis : diagnoses()) {
        expect_listed(diagnosis.name, diagnosis.file + (':' + std::to_string(diagnosis.line)));
    }
    for (const Check& check : listed_checks) {
        for (const std::string& title : check.relies_on) {
            expect_listed(title, check.place);
        }
    }
    return listed_checks;
}

void run_check(const Check& check, int index) {
    session().begin_check(check, index);
    sweep_run() = {};
    run_case(check);

    // More calls like one that ended the process would only end it again.
    const Trial* failed = session().failed_trial();
    const bool looks_further = session().failure() && !session().is_verifying() &&
                               !(failed != nullptr && failed->was_lost());
    if (looks_further) {
        shrink_failure([&] { run_case(check); });
    }
    session().end_check();
    if (looks_further) {
        failed = session().failed_trial();
        search_for_cause(check, failed != nullptr ? *failed : Trial(""));
    }
}

} // namespace sweep
