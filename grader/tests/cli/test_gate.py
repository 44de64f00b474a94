"""A student who needs a look is in no upload, until the cause is gone or the score is accepted."""

import re
import shutil
from pathlib import Path

import pytest
from classroom import HOSTILE, course_text, write_upload
from cli.desk import GRADE, grades, held, read, results, scores, uploaded, write

LATE = "[late]\npercent_per_day = 10"
WITH_SHEET = f"{GRADE} --sheet s.csv"
CANVAS = "Student,ID,Section,one (5)\nPoints Possible,,,100\nAnn,1,A,{}\nBo,2,A,{}\nCy,3,A,{}\n"


@pytest.fixture(autouse=True)
def sheet(sweeplab):
    write("s.csv", "Username,one\nann,\nbo,\ncy,\n")


def hand_in_nothing_useful(who="cy", name="report.pdf"):
    Path("class", who).mkdir(exist_ok=True)
    write(f"class/{who}/{name}", "%PDF")


def canvas_download(*names):
    shutil.rmtree("class")
    Path("class").mkdir()
    for name in names:
        write(f"class/{name}", "int answer;")


def test_a_held_student_keeps_a_provisional_score_and_the_pasted_line_releases_it(sweeplab):
    hand_in_nothing_useful()
    said = sweeplab(WITH_SHEET).out
    assert uploaded() == {"ann": "100", "bo": "70"}
    assert (grades()["cy"]["score"], grades()["cy"]["status"]) == ("0", "needs_a_look")
    assert "provisional" in read("out/students/cy.html")
    assert ("cy: report.pdf is a PDF" in said, "What to do:" in said) == (True, True)
    assert "accept = [&#34;cy&#34;]" in read("out/index.html")

    write("course.toml", course_text("", re.search(r"accept = .*", said)[0]))
    assert "Needs a look" not in sweeplab(WITH_SHEET).out
    assert (uploaded()["cy"], grades()["cy"]["status"]) == ("0", "graded")
    assert "provisional" not in read("out/students/cy.html")


@pytest.mark.parametrize(
    "line", ['accept = ["CY"]', 'overrides.cy = { score = 0, reason = "No code" }']
)
def test_a_new_reason_holds_again_until_it_is_accepted_too(sweeplab, line):
    hand_in_nothing_useful()
    write("course.toml", course_text("", line))
    sweeplab(WITH_SHEET)
    assert "cy" in uploaded()
    hand_in_nothing_useful(name="screen.png")
    for _ in range(2):
        said = sweeplab(WITH_SHEET).out
        assert ("cy" in uploaded(), "screen.png" in said) == (False, True)
    kept = line if "overrides" in line else ""
    write("course.toml", course_text("", f"{re.search(r'accept = .*', said)[0]}\n{kept}"))
    sweeplab(WITH_SHEET)
    assert "cy" in uploaded()


def test_an_acceptance_does_not_cover_a_reason_that_came_with_it(sweeplab):
    hand_in_nothing_useful()
    sweeplab(WITH_SHEET)
    write("course.toml", course_text("", 'accept = ["cy"]'))
    hand_in_nothing_useful(name="screen.png")
    sweeplab(WITH_SHEET)
    assert "cy" not in uploaded()


def test_two_reasons_of_one_student_give_one_accept_line(sweeplab):
    hand_in_nothing_useful()
    write("s.csv", "Username,one\nann,\nbo,\ncy,55\n")
    said = sweeplab(WITH_SHEET).out
    assert (said.count("What to do:"), said.count('accept = ["cy"]')) == (2, 1)


@pytest.mark.parametrize("name", [HOSTILE[0].replace("/", ""), 'a "b" \\c', "张三"])
def test_the_accept_line_can_be_pasted_whatever_the_id(sweeplab, name):
    hand_in_nothing_useful(name)
    write("course.toml", course_text("", re.search(r"accept = .*", sweeplab(GRADE).out)[0]))
    sweeplab(GRADE)
    assert held() == {}


def test_missing_marks_are_one_line_and_cannot_be_accepted(sweeplab):
    write("course.toml", course_text("", 'marks.style = 4\naccept = ["bo"]'))
    write("m.csv", "id,style,comments\nann,3,\ncy,,In hospital\n")
    said = sweeplab(f"{WITH_SHEET} --marks m.csv").out
    assert uploaded() == {"ann": "103"}
    assert (said.count("Waiting for marks: 1 (bo)"), "accept =" in said) == (1, False)
    assert grades()["cy"]["status"] == "absent"


def test_resemblance_a_bare_late_and_a_stage_left_out_hold_nobody(sweeplab):
    canvas_download("ann_LATE_1_9_padded_board.cpp", "bo_2_9_padded_board.cpp")
    own = "\n".join(f"int f{n}(int x) {{ return x * {n} + {n + 100} - 7; }}" for n in range(30))
    for who in ("bo_2", "cy_3"):
        for name in ("padded_board", "board_display"):
            write(f"class/{who}_9_{name}.cpp", own)
    write("course.toml", course_text(LATE, "due = 2027-03-01"))
    write("s.csv", CANVAS.format("", "", ""))
    said = sweeplab(WITH_SHEET).out
    assert results()["resemblances"] != []
    assert read("out/upload/canvas.csv").splitlines()[2:] == [
        "Ann,1,,36%",
        "Bo,2,,100%",
        "Cy,3,,100%",
    ]
    assert "If Canvas has a late policy too" in said


def test_the_wrong_weeks_download_uploads_nothing_not_even_zeros(sweeplab):
    write_upload(Path("class/di"), {"01": "", "04": ""})  # who works ahead
    write("s.csv", "Username,one\nann,\nbo,\ncy,\ndi,\n")
    write("course.toml", course_text("", 'missing = "zero"', stages="04 = 10"))
    assert "Is this the right assignment?" in sweeplab(WITH_SHEET).out
    assert uploaded() == {}


def test_canvas_gets_a_file_only_from_its_own_export(sweeplab):
    canvas_download("ann_1_9_padded_board.cpp", "bo_2_9_padded_board.cpp")
    assert "add --sheet FILE" in sweeplab(GRADE).out
    assert not Path("out/upload").exists()
    write("r.csv", CANVAS.format("", "EX", ""))
    sweeplab(f"{GRADE} --roster r.csv")
    assert read("out/upload/canvas.csv").splitlines()[2:] == ["Ann,1,,40%"]


def test_a_grade_that_a_person_entered_is_held_and_our_own_is_replaced(sweeplab):
    write("s.csv", "Username,one\nann,55\nbo,\n")
    sweeplab(WITH_SHEET)
    assert (uploaded(), held()) == ({"ann": "55", "bo": "70"}, {"ann": {"entered.other-grade"}})
    write("s.csv", "Username,one\nann,\nbo,70\n")
    write_upload(Path("class/bo"), {"02": ""})
    sweeplab(WITH_SHEET)
    assert uploaded() == {"ann": "100", "bo": "100"}


@pytest.mark.parametrize("flag", ["--sheet", "--roster"])
def test_canvas_keeps_a_persons_grade_also_where_the_maximum_is_in_doubt(sweeplab, flag):
    canvas_download("ann_1_9_padded_board.cpp", "bo_2_9_padded_board.cpp")
    write("course.toml", course_text("", "gradebook_maximum = 50"))
    write("s.csv", CANVAS.format("", "40", ""))
    sweeplab(f"{GRADE} {flag} s.csv")
    assert read("out/upload/canvas.csv").splitlines()[2:] == ["Ann,1,,40%"]
    assert held() == {"2": {"entered.unknown-scale"}}


def test_a_part_of_an_assignment_is_not_uploaded_as_the_whole(sweeplab):
    assert "is 40, but the whole assignment has 100" in sweeplab(f"{WITH_SHEET} --stages 01").out
    assert uploaded() == {}
    sweeplab(GRADE)
    assert uploaded() == {"ann": "100", "bo": "70"}


@pytest.mark.parametrize(
    ("line", "in_doubt"),
    [
        ("extensions.nobody = 2027-03-09", {"ann"}),
        ('overrides.boo = { score = 1, reason = "x" }', {"bo"}),
        ('accept = ["boo"]', set()),
    ],
)
def test_a_mistyped_id_holds_those_whom_it_may_mean(sweeplab, line, in_doubt):
    write("course.toml", course_text(LATE, f"due = 2027-03-01\nhanded_in.ann = 2027-03-02\n{line}"))
    assert "is not the id of exactly one student" in sweeplab(WITH_SHEET).out
    assert held() == {id_: {"course.maybe-meant"} for id_ in in_doubt}


@pytest.mark.parametrize(
    ("rules", "doubt"),
    [
        ("", "late.no-due-date"),
        ("due = 2027-03-01", "late.unknown"),
        ("late.percent_per_day = 0", ""),
    ],
)
def test_a_late_policy_that_cannot_be_applied_holds_the_class(sweeplab, rules, doubt):
    write("course.toml", course_text(LATE, rules))
    sweeplab(WITH_SHEET)
    assert held() == ({"ann": {doubt}, "bo": {doubt}} if doubt else {})


@pytest.mark.parametrize(
    ("lateness", "rules", "cells"),
    [
        ("00:00:00", "", {}),
        ("34:01:00", "", {"1": "32"}),
        ("00:00:00", "extensions.1 = 2027-03-04", {"1": "40"}),
    ],
)
def test_gradescopes_own_lateness_is_compared(sweeplab, lateness, rules, cells):
    write_upload(Path("export/submission_1"), {"01": ""})
    metadata = (
        "submission_1:\n  :submitters:\n  - :sid: '1'\n  :created_at: 2027-03-03 02:00:00 Z\n"
    )
    write("export/submission_metadata.yml", metadata)
    write("s.csv", f"SID,Lateness (H:M:S),one\n1,{lateness},\n")
    write("course.toml", course_text(LATE, f"due = 2027-03-01\n{rules}"))
    sweeplab(WITH_SHEET.replace("class", "export"))
    assert uploaded() == cells


def test_a_deduction_says_that_the_download_shows_no_extensions(sweeplab):
    canvas_download("L_ann_attempt_2027-03-03-09-00-00_padded_board.cpp")
    for due, is_said in (("2027-03-01", True), ("2027-03-03", False)):
        write("course.toml", course_text(LATE, f"due = {due}"))
        assert ("does not show extensions" in sweeplab(GRADE).out) == is_said


def test_two_times_for_one_upload_are_compared(sweeplab):
    canvas_download("L_ann_attempt_2027-03-01-09-00-00_padded_board.cpp")
    write("s.csv", "Username,Submitted at,one\nann,2027-03-04 09:00,\n")
    write("course.toml", course_text(LATE, "due = 2027-03-01"))
    sweeplab(WITH_SHEET)
    assert held() == {"ann": {"late.disagrees"}}


def test_a_zero_goes_only_to_those_who_surely_handed_in_nothing(sweeplab):
    write("s.csv", "Username,one\nann,\nbo,\ncy,\ndi,excused\n")
    write("course.toml", course_text("", 'missing = "zero"'))
    said = sweeplab(WITH_SHEET).out
    assert uploaded() == {"ann": "100", "bo": "70", "cy": "0", "di": "excused"}
    assert [grades()[id_]["score"] for id_ in ("cy", "di")] == ["0", ""]
    assert (grades()["cy"]["status"], "Median: 85" in said) == ("absent", True)

    write_upload(Path("class/stranger"), {"01": ""})
    sweeplab(WITH_SHEET)
    assert ("cy" in uploaded(), held()["cy"]) == (False, {"absent.may-own"})


def test_a_zero_waits_for_marks_of_nobody_but_for_an_undeclared_partner(sweeplab):
    write("s.csv", "Username,Group,one\nann,1,\nbo,2,\ncy,1,\ndi,3,\n")
    write("course.toml", course_text("", 'missing = "zero"\nmarks.style = 4'))
    sweeplab(WITH_SHEET)
    assert (uploaded(), held()["cy"], scores()["di"]) == ({"di": "0"}, {"group.undeclared"}, 0)


@pytest.mark.parametrize(("year", "cells"), [(2001, ["0"]), (2999, [])])
def test_a_zero_waits_for_an_extension_to_end(sweeplab, year, cells):
    write("course.toml", course_text("", f'missing = "zero"\nextensions.cy = {year}-03-01'))
    sweeplab(WITH_SHEET)
    assert list(uploaded().values())[2:] == cells


def test_a_date_alone_does_not_meet_a_deadline_at_noon(sweeplab):
    write("s.csv", "Username,Submitted at,one\nann,2027-03-01,\nbo,2027-03-01 11:00,\n")
    write("course.toml", course_text(LATE, "due = 2027-03-01 12:00:00"))
    sweeplab(WITH_SHEET)
    assert held() == {"ann": {"roster.unknown-time"}}
