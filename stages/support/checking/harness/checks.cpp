#include "harness/checks.hpp"

#include "harness/session.hpp"
#include "harness/sweep.hpp"

#include <doctest.h>

#include <algorithm>

namespace sweep {
namespace {

std::vector<Check> listed_checks;

void fail_with(const std::string& text) {
    Scene scene;
    scene.problem = {"differs.assertion", {{"assertion", text}}};
    session().fail(scene, true);
}

// Prints nothing: standard output belongs to the student.
struct Reporter : doctest::IReporter {
    explicit Reporter(const doctest::ContextOptions& /*options*/) {}

    void report_query(const doctest::QueryData& query) override {
        for (unsigned index = 0; index < query.num_data; ++index) {
            const doctest::TestCaseData& data = *query.data[index];
            const char* mark = data.m_description == nullptr ? "" : data.m_description;
            listed_checks.push_back(
                {data.m_name, mark, data.m_file.c_str(), static_cast<int>(index) + 1});
        }
    }

    void log_assert(const doctest::AssertData& assertion) override {
        if (assertion.m_failed) {
            fail_with(std::string(assertion.m_expr) + " (" + assertion.m_decomp.c_str() + ")");
        }
    }

    void log_message(const doctest::MessageData& message) override {
        if ((message.m_severity & doctest::assertType::is_warn) == 0) {
            fail_with(message.m_string.c_str());
        }
    }

    void test_case_exception(const doctest::TestCaseException& exception) override {
        fail_with(exception.error_string.c_str());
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

} // namespace

std::vector<Check> list_checks() {
    const char* const options[] = {"--reporters=sweeplab", "--list-test-cases"};
    doctest::Context(2, options).run();
    std::stable_partition(listed_checks.begin(), listed_checks.end(),
                          [](const Check& check) { return !check.file.ends_with("suite.cpp"); });
    return listed_checks;
}

void run_check(const Check& check) {
    session().begin_check(check.name);
    doctest::Context context;
    context.setOption("reporters", "sweeplab");
    context.setOption("first", check.number);
    context.setOption("last", check.number);
    context.run();
    if (check.mark == "sweep" && !session().failure()) {
        finish_sweep();
    }
}

} // namespace sweep
