import re
from datetime import datetime

import pytest
from classroom import KIT, course_text

from sweeplab.course import Assignment, load_course, parse_stage_range
from sweeplab.course.selection import choose_assignment_name
from sweeplab.course.template import new_course_text
from sweeplab.errors import UserError


def choose_assignment(course, name):
    return course.assignments[choose_assignment_name(course, name)]


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        path = tmp_path / "course.toml"
        path.write_bytes(text.encode(encoding))
        return load_course(path, KIT)

    return load


def template():
    return new_course_text(KIT, "course.toml", "zh", "Asia/Shanghai", "abc")


def test_the_template_is_the_classic_course_with_no_deductions(load):
    assignment = choose_assignment(load(template()), None)
    assert [int(key[:2]) for key in assignment.points] == [1, 2, 3, 4, 5, 6, 7, 8, 13]
    assert assignment.max_score == 100
    assert assignment.late.percent_per_day == assignment.warnings.points_each == 0


def test_every_example_in_the_template_works(load):
    text = re.sub(r'(?m)^# (\S+ = [\d{"].*)', r"\1", template())
    assignment = choose_assignment(load(text), None)
    assert len(assignment.points) == len(KIT.stages)
    assert assignment.max_score == 100
    assert assignment.due.isoformat() == "2027-03-01T23:59:00+08:00"
    assert list(assignment.extensions) == ["20260001"]
    assert assignment.overrides["20260005"].stages == {"04-mine-counting": 6}
    assert Assignment.model_validate_json(assignment.model_dump_json()) == assignment


def test_without_a_file_every_stage_counts_and_the_boards_are_public():
    course = load_course(None, KIT)
    assert choose_assignment(course, None).points == {s.id: s.points for s in KIT.default_stages}
    assert course.settings().seed is None


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "gbk"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_a_file_is_read_as_editors_save_it(load, encoding, line_end):
    text = course_text('name = "程序设计"')
    assert load(text.replace("\n", line_end), encoding) == load(text)


@pytest.mark.parametrize(
    "due",
    ["2027-03-01", '"2027-03-01 23:59"', "2027-03-01 23:59:00", "2027-03-01T15:59:00Z"],
)
def test_ways_to_write_one_due_date(load, due):
    assignment = load(course_text(assignment=f"due = {due}")).assignments["one"]
    assert assignment.due == datetime.fromisoformat("2027-03-01T23:59:00+08:00")


def test_an_assignment_changes_only_the_rules_that_it_names(load):
    text = course_text("[late]\npercent_per_day = 10\nmax_percent = 50", "late.max_percent = 20")
    late = load(text).assignments["one"].late
    assert (late.percent_per_day, late.max_percent) == (10, 20)


def override(entry):
    return course_text(assignment=f"overrides.ann = {{ {entry} }}")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (course_text('langauge = "en"'), "langauge is not a known key. Did you mean language?"),
        (course_text("[late]\npercent = 5"), "late.percent is not a known key. Did you mean"),
        (course_text(assignment="dew = 1\nzzz = 1"), "assignments.one.zzz is not a known key. The"),
        (course_text(assignment='language = "zh"'), "Move it above the first [section]"),
        (course_text('language = "fr"'), "language must be 'en' or 'zh'"),
        (course_text(stages="04-mine-count = 1"), "Did you mean 04-mine-counting?"),
        (course_text(stages="04 = 1\n4 = 2"), "names 04-mine-counting a second time"),
        (course_text(stages="04 = -1"), "assignments.one.stages.04 must be at least 0"),
        (course_text(stages="04 = nan"), "assignments.one.stages.04 must be"),
        (course_text(stages='04 = "8"'), "must be a plain number"),
        (course_text(stages="04 = true"), "must be a plain number"),
        (course_text(stages=""), "stages must have at least one entry"),
        (course_text(assignment="extra_credit.01 = 5"), "is under stages too"),
        (course_text(assignment='due = "01/03/2027"'), "due must be a date, year first"),
        (course_text(assignment="due = 2027/03/01"), "year-month-day"),
        (course_text(assignment="extensions.a.b = 2027-03-01"), 'with a dot in it needs "quotes"'),
        (course_text(assignment="extensions.张三 = 2027-03-01"), 'Put the key in "quotes"'),
        (course_text("name = “C++”"), "line 4: name = “C++”\n  Retype its quotes"),
        (course_text("name = Programming"), 'Put text in "quotes"'),
        (course_text("[late]\npercent_per_day = 10%"), "without a % sign"),
        (course_text("format = 1"), "appears twice"),
        (course_text().replace("Shanghai", "Shangai"), "Did you mean Asia/Shanghai?"),
        (course_text(assignment="due = 2027-03-01").replace("timezone", "#"), "has no time zone"),
        (course_text().replace("format = 1", "format = 2"), "Install a newer Sweeplab"),
        ("", "format is missing"),
        (override("score = 5"), "overrides.ann.reason is missing"),
        (override('reason = "x"'), "needs one of score, adjust or stages"),
        (override('scor = 5, reason = "x"'), "Did you mean score?"),
        (override('score = 850, reason = "x"'), "score must be at most 100"),
        (override('stages.04 = 1, reason = "x"'), "04-mine-counting is not in this assignment"),
    ],
    ids=lambda value: "" if "\n[" in value else value[:30],
)
def test_a_mistake_is_named(load, text, message):
    with pytest.raises(UserError, match=re.escape(message)):
        load(text)


def test_a_broken_seed_line_is_not_printed(load):
    with pytest.raises(UserError, match="line 2") as caught:
        load(course_text().replace('-seed"', "-seed"))
    assert "secret" not in str(caught.value)


@pytest.mark.parametrize(
    ("text", "numbers"),
    [("01-03", [1, 2, 3]), ("4", [4]), ("13, 1 - 2", [1, 2, 13]), ("04-mine-counting,04", [4])],
)
def test_stage_ranges(text, numbers):
    assert [int(stage.number) for stage in parse_stage_range(text, KIT.stages)] == numbers


@pytest.mark.parametrize("text", ["", "0", "07-01", "01-99", "mines", "1-"])
def test_a_wrong_stage_range_is_refused(text):
    with pytest.raises(UserError, match="stage"):
        parse_stage_range(text, KIT.stages)


def test_one_of_several_assignments_must_be_named(load):
    course = load(course_text() + "[assignments.week2.stages]\n03 = 5")
    assert choose_assignment(course, "week2").max_score == 5
    with pytest.raises(UserError, match=r"one, week2\. Choose one with --assignment"):
        choose_assignment(course, None)
    with pytest.raises(UserError, match="Did you mean week2"):
        choose_assignment(course, "week-2")
