#include "referee/credit.hpp"

#include "folders.hpp"

#include <doctest.h>

namespace credit_cases {

using namespace sweep;

// A check of the criterion of the same name, which called the function f.
CheckResult passing(const std::string& name) {
    return {{name, name, "suite.cpp:1"}, {{"f", Fault::none}}};
}

CheckResult failing(const std::string& name, Lines relies_on = {}, Fault fault = Fault::none) {
    CheckResult check = passing(name);
    check.relies_on = std::move(relies_on);
    check.uses = {{"f", fault}};
    check.failure = Scene();
    return check;
}

struct Earned {
    double share;
    std::string why;
};

Earned earned_by(const std::vector<CheckResult>& checks) {
    Marks marks;
    for (const CheckResult& check : checks) {
        marks.criteria.push_back({check.name, check.name, check.name});
    }
    Run run;
    run.checks = checks;
    const Credit credit = credit_for(run, marks, english());
    double sum = 0;
    for (const Mark& mark : credit.marks.criteria) {
        sum += mark.credit;
    }
    return {sum / static_cast<double>(checks.size()), credit.why_less.key};
}

double share_of(const CheckResult& a, const CheckResult& b, const CheckResult& c) {
    return earned_by({a, b, c, passing("d")}).share;
}

TEST_CASE("a failure is free only while a check that it relies on has paid") {
    CHECK(share_of(failing("a"), failing("b", {"a"}), passing("c")) == 0.75);
    CHECK(share_of(passing("a"), failing("b", {"a"}), passing("c")) == 0.75);
    CHECK(share_of(failing("a"), failing("b", {"c"}), passing("c")) == 0.5);
    CHECK(share_of(failing("a"), failing("b", {"c"}), failing("c", {"a"})) == 0.75);
    CHECK(share_of(failing("a", {"b"}), failing("b", {"a"}), passing("c")) == 0.5);
}

TEST_CASE("a crash is excused only by the same crash, and no slip by an unwritten function") {
    const CheckResult crashes = failing("b", {"a"}, Fault::array);

    CHECK(share_of(failing("a"), crashes, passing("c")) == 0.5);
    CHECK(share_of(failing("a", {}, Fault::array), crashes, passing("c")) == 0.75);
    CHECK(share_of(failing("a", {}, Fault::not_written), failing("b", {"a"}), passing("c")) == 0.5);
}

TEST_CASE("an unwritten function limits the stage, and is charged to no written caller") {
    CheckResult helper = failing("a", {}, Fault::not_written);
    helper.uses[0].function = "g";
    const CheckResult caller = failing("b", {"a"}, Fault::not_written);
    CheckResult unwritten = caller;
    unwritten.uses[0].function = "h";
    const Earned earned = earned_by({helper, caller, passing("c"), passing("d")});

    CHECK(earned.share == doctest::Approx(0.6));
    CHECK(earned.why == "marks.not-written");
    CHECK(share_of(helper, unwritten, passing("c")) == 0.5);
}

TEST_CASE("a failing check's ceiling limits the stage, and says so") {
    CheckResult essential = failing("a");
    essential.ceiling = 15;
    const Earned earned = earned_by({essential, passing("b"), passing("c"), passing("d")});

    CHECK(earned.share == doctest::Approx(0.15));
    CHECK(earned.why == "marks.ceiling");
}

TEST_CASE("a function that breaks off in most of its checks keeps at most 60 percent") {
    CheckResult broken = failing("a", {}, Fault::endless_loop);
    broken.uses[0].function = "g";
    const Earned earned = earned_by({broken, passing("b"), passing("c"), passing("d")});

    CHECK(earned.share == doctest::Approx(0.6));
    CHECK(earned.why == "marks.broken-function");
    CHECK(share_of(failing("a", {}, Fault::endless_loop), passing("b"), passing("c")) == 0.75);
}

TEST_CASE("an answer that never ends in most checks keeps at most 45 percent") {
    const CheckResult endless = failing("a", {}, Fault::endless_recursion);
    const Earned earned = earned_by({endless, failing("b", {"a"}, Fault::time_out), passing("c")});
    const CheckResult crashes = failing("a", {}, Fault::array);

    CHECK(earned.share == doctest::Approx(0.45));
    CHECK(earned.why == "marks.broken");
    CHECK(share_of(endless, failing("b", {"a"}, Fault::time_out), passing("c")) == 0.75);
    CHECK(earned_by({crashes, failing("b", {"a"}, Fault::array), passing("c")}).share ==
          doctest::Approx(0.6));
}

TEST_CASE("a criterion keeps half while only checks that cost half fail") {
    CheckResult half = failing("a");
    half.is_half_cost = true;
    const auto credit_of_a = [](const CheckResult& one, const CheckResult& other) {
        Run run;
        run.checks = {one, other, failing("b"), passing("c")};
        const Marks marks{1, {{"a", "a", "a"}, {"b", "b", "b"}, {"c", "c", "c"}}};
        return credit_for(run, marks, english()).marks.criteria[0].credit;
    };

    CHECK(credit_of_a(half, passing("a")) == 0.5);
    CHECK(credit_of_a(half, half) == 0.5);
    CHECK(credit_of_a(half, failing("a", {"b"})) == 0.5);
    CHECK(credit_of_a(half, failing("a")) == 0);
    CHECK(credit_of_a(failing("a"), half) == 0);
    CHECK(read_terms(bytes_of(half)).is_half_cost);
}

TEST_CASE("a 0 always says why") {
    CheckResult easy = passing("b");
    easy.is_easy = true;
    CheckResult of_the_same_criterion = passing("b");
    of_the_same_criterion.criterion = "a";
    Run run;
    run.checks = {failing("a"), of_the_same_criterion};

    CHECK(earned_by({failing("a"), failing("b")}).why == "marks.only-easy");
    CHECK(earned_by({failing("a"), easy}).share == 0);
    CHECK(earned_by({failing("a"), easy}).why == "marks.only-easy");
    CHECK(credit_for(run, {1, {{"a", "a", "a"}}}, english()).why_less.key == "marks.none-met");
}

} // namespace credit_cases
