import json
from dataclasses import replace

import pytest
from classroom import KIT, STAGES, course_text, results_of, submission, verdict_by_criteria
from hypothesis import given, settings
from hypothesis import strategies as st

from sweeplab.course import Assignment, load_course
from sweeplab.errors import UserError
from sweeplab.kit import Criterion
from sweeplab.platforms.classroom50 import autograder, bundle
from sweeplab.platforms.gradescope import entry
from sweeplab.reports.text import student_feedback
from sweeplab.results import Results
from sweeplab.scoring import score_student
from sweeplab.submission import Submission
from sweeplab.text.notes import note
from sweeplab.verdict import StageVerdict

FIRST = replace(
    STAGES["01"], criteria=tuple(Criterion(f"c{n}", {"en": f"idea {n}"}, 1) for n in range(3))
)


def scored(verdict, worth=10, **weights):
    assignment = Assignment(stages={"a": worth}, criteria={"a": weights})
    return score_student(Submission("ann", "Ann", {}), [verdict], assignment, "en")


def points(verdict, **rules):
    stage = scored(verdict, **rules).stages[0]
    return stage.score, [(each.score, each.max_score) for each in stage.criteria]


def test_a_criterion_that_is_met_earns_its_share():
    verdict = verdict_by_criteria("a", 1, 0, 1)
    assert points(verdict) == (6.67, [(3.34, 3.34), (0, 3.33), (3.33, 3.33)])


def test_a_course_reweighs_criteria_and_the_rest_keep_the_kits_weight():
    verdict = verdict_by_criteria("a", 1, 0, 1)
    assert points(verdict, c1=3) == (4, [(2, 2), (0, 6), (2, 2)])
    assert points(verdict, c1=0) == (10, [(5, 5), (0, 0), (5, 5)])


def test_no_weight_lifts_a_stage_above_what_the_checks_held_it_to():
    assert points(verdict_by_criteria("a", 1, 0, 1, credit=0.3), c1=0)[0] == 3


def test_a_stage_that_never_ran_has_no_criteria():
    assert points(StageVerdict("a", "compile_error")) == (0, [])


@settings(derandomize=True, deadline=None, max_examples=80)
@given(
    st.lists(st.tuples(st.sampled_from([0, 0.5, 1]), st.floats(0.01, 50)), min_size=1, max_size=6),
    st.integers(1, 5000),
)
def test_the_criteria_add_up_and_only_a_pass_earns_all(criteria, hundredths):
    credits, weights = zip(*criteria, strict=True)
    worth = hundredths / 100
    score, parts = points(verdict_by_criteria("a", *credits, weights=weights), worth=worth)
    assert [round(sum(column), 2) for column in zip(*parts, strict=True)] == [score, worth]
    assert all(0 <= got <= most for got, most in parts)
    assert (score == worth) == (min(credits) == 1)


def test_a_verdicts_concerns_are_for_the_instructor():
    result = scored(verdict_by_criteria("a", 0, concerns=(note("class.look"),)))
    assert (result.concerns, result.notes) == (("Needs a look",), ())


def test_results_hold_criteria_and_lines_and_open_without_them():
    results = results_of([submission("1", {"01": "// criteria 10 14 9"})], "01")
    stored = json.loads(results.to_json())
    stage, half = stored["students"][0]["stages"][0], STAGES["01"].points / 2
    assert stage.pop("lines") == [14, 9]
    assert stage.pop("criteria") == [
        {"id": "c0", "title": "idea 0", "score": half, "max_score": half},
        {"id": "c1", "title": "idea 1", "score": 0, "max_score": half},
    ]
    assert Results.model_validate(stored).students[0].score == half
    assert "--  idea 1" in student_feedback(results, results.students[0])


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("1 = { c9 = 2 }", "01-padded-board.c9 is not a criterion.* This stage has: c0, c1, c2."),
        ("1 = { c0 = 0, c1 = 0, c2 = 0 }", "every criterion the weight 0"),
        ("1 = { c0 = -1 }", "must be at least 0"),
        ("1 = 3", "must be a table"),
        ("3 = { c0 = 1 }", "is not in this assignment"),
        ("77 = { c0 = 1 }", "is not a stage"),
    ],
)
def test_wrong_weights_are_named(tmp_path, line, complaint):
    kit = replace(KIT, stages=(FIRST, STAGES["02"], STAGES["03"]))
    (tmp_path / "course.toml").write_text(f"{course_text()}[assignments.one.criteria]\n{line}\n")
    with pytest.raises(UserError, match=complaint):
        load_course(tmp_path / "course.toml", kit)


def test_gradescope_gets_a_test_for_each_criterion():
    student = results_of([submission("1", {"01": "// criteria 100"})], "01-02").students[0]
    found = entry.results_of(student, [], KIT, "en")
    assert [(test["number"], test["status"], test["output"]) for test in found["tests"]] == [
        ("01.1", "passed", ""),
        ("01.2", "failed", "about 01-padded-board"),
        ("01.3", "failed", ""),
        ("02", "failed", "No file."),
    ]
    assert sum(test["score"] for test in found["tests"]) == found["score"]


def test_classroom_50_gets_a_test_for_each_criterion_in_whole_points():
    assignment = Assignment(stages={FIRST.id: 7.5}, criteria={FIRST.id: {"c0": 2}})
    planned = bundle._tests(FIRST, assignment, "en")
    criteria = [{"id": f"c{n}", "credit": credit} for n, credit in enumerate([1, 0, 1])]
    tests = autograder.tests_of(
        planned, {"status": "failed", "criteria": criteria, "feedback": "a ``` b"}
    )
    assert [(test["test-name"], test["score"], test["max-score"]) for test in tests] == [
        ("01-padded-board: idea 0", 4, 4),
        ("01-padded-board: idea 1", 0, 2),
        ("01-padded-board: idea 2", 2, 2),
    ]
    plan = {"tests": {}, "texts": {"advisory": ""}}
    body = autograder.release_body({"score": 6, "max-score": 8}, {FIRST.id: tests}, plan)
    assert "- [ ] 01-padded-board: idea 1 (0 / 2)" in body
    assert "\n``````text\na ``` b\n``````\n" in body


def test_extra_credit_never_fails_a_classroom_50_run():
    planned = [{"criterion": None, "name": "extra", "points": 0}]
    tests = {"x": autograder.tests_of(planned, {"status": "not_started", "feedback": ""})}
    assert autograder.counted(tests, optional=["x"]) == []
    assert [test["passed"] for test in autograder.counted(tests, optional=[])] == [False]


def test_a_ceiling_holds_however_the_course_weighs_the_criteria():
    capped = verdict_by_criteria("a", 0.9, 0, 0.9, ceiling=0.6)
    assert points(capped)[0] == 6
    assert points(capped, c1=0)[0] == 6
    assert points(capped, c1=8)[0] == 2
    assert points(verdict_by_criteria("a", 1, 0, 0, ceiling=0.6), c0=18)[0] == 6


def test_half_a_criterion_stays_half_under_a_ceiling():
    below = verdict_by_criteria("a", 1, 0.5, 0, ceiling=0.6)
    assert points(below, worth=12) == (6, [(4, 4), (2, 4), (0, 4)])
    capped = verdict_by_criteria("a", 0.72, 0.36, 0.72, ceiling=0.6)
    assert points(capped)[0] == 6
    assert points(capped, c0=0, c2=0)[0] == 5
