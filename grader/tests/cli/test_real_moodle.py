"""A term on a real Moodle. Every file passes here, so a grade shows only lateness and scaling."""

import shutil
import zipfile
from pathlib import Path

import pytest
from cli.desk import held, read, results, scores, uploaded, write

WEEK_1 = dict.fromkeys(["9", "12", "10", "2", "3", "1", "7", "6"], "10") | {"13": "8"}
DRAFT_AND_REOPENED = {"8": {"site.not-submitted"}, "11": {"site.no-files"}}


@pytest.fixture
def grade(sweeplab):
    shutil.copytree(Path(__file__).parent / "moodle", ".", dirs_exist_ok=True)

    def run(download, sheet, assignment="week1", course="course", more=""):
        rules = f"--course {course}.toml --assignment {assignment}"
        ending = sweeplab(f"grade {download}.zip --out out {rules} --sheet {sheet}.csv {more}")
        assert ending.code == 0, ending.err
        run.said = ending.out
        return uploaded(f"{sheet}.csv", "Grade")

    return run


def pages():
    with zipfile.ZipFile("out/upload/moodle-feedback.zip") as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


@pytest.mark.parametrize("download", ["week1-folders", "week1-flat"])
def test_a_draft_and_a_reopened_attempt_are_held_with_their_reasons(grade, download):
    assert grade(download, "week1-worksheet") == WEEK_1
    assert held() == DRAFT_AND_REOPENED
    assert '8 Dana Draft: The status on Moodle is "Draft (not submitted)"' in grade.said
    assert '11 Rita Reopened: The sheet shows a submission ("Reopened")' in grade.said
    assert {name.split("_")[1] for name in pages()} == WEEK_1.keys()
    assert all(name.endswith("_assignsubmission_file_/feedback.html") for name in pages())


@pytest.mark.parametrize(
    ("week", "city", "in_doubt"),
    [
        ("week1", "shanghai", {"1", "7"}),
        ("week1", "los-angeles", {"13"}),
        ("week5", "shanghai", {"45", "55"}),
    ],
)
def test_a_teachers_own_time_zone_changes_no_grade(grade, week, city, in_doubt):
    right = grade(f"{week}-folders", f"{week}-worksheet")
    shutil.rmtree("out")
    found = grade(f"{week}-folders", f"{week}-worksheet-teacher-in-{city}")
    assert found == {id_: cell for id_, cell in right.items() if id_ not in in_doubt}
    assert all(held()[id_] == {"late.disagrees"} for id_ in in_doubt)
    assert "time zone" in grade.said
    extended = {each["id"] for each in results()["students"] if "Extension" in str(each["notes"])}
    assert extended <= {"10", "2", "3"}
    assert grade(f"{week}-folders", f"{week}-worksheet") == right


@pytest.mark.parametrize("is_regrade", [False, True])
def test_a_new_download_with_the_old_worksheet_forgives_no_lateness(grade, is_regrade):
    if is_regrade:
        assert grade("week5-folders", "week5-worksheet") == {
            **dict.fromkeys(["43", "45", "55"], "20"),
            "53": "18",
        }
    assert grade("week5-folders-after-late-work", "week5-worksheet") == {}
    assert "site.older-sheet" in held()["43"]
    found = grade("week5-folders-after-late-work", "week5-worksheet-after-late-work")
    assert found == {"43": "10", "50": "12", "45": "20", "55": "20", "53": "18"}


def test_an_old_download_with_the_new_worksheet_docks_no_old_files(grade):
    found = grade("week5-folders", "week5-worksheet-after-late-work")
    assert found == {"45": "20", "55": "20", "53": "18"}
    assert held() == {"43": {"site.older-download"}, "50": {"site.no-files"}}


def test_an_appeal_says_how_to_get_moodle_to_take_it(grade):
    grade("week1-folders", "week1-worksheet")
    write("appeal.toml", read("appeal.toml").replace("adjust = 1", "adjust = -1"))
    found = grade("week1-folders", "week1-worksheet", course="appeal", more="--add late")
    assert found == WEEK_1 | {"12": "9.5", "4": "9"}
    assert "Allow updating records that have been modified more recently" in grade.said


@pytest.mark.parametrize("download", ["week2-folders", "week2-flat"])
def test_pairs_get_their_own_grades_and_the_default_group_is_held(grade, download):
    found = grade(download, "week2-worksheet", "week2")
    whole = dict.fromkeys(["15", "17", "16", "19", "21", "20"], "100")
    assert found == whole | {"24": "80", "18": "50", "23": "50"}
    assert held() == {id_: {"site.default-group"} for id_ in ("22", "26")}
    assert (scores()["22"], [each["id"] for each in results()["absent"]]) == (20, ["27", "28"])


def test_a_pairs_page_says_what_it_leaves_out_and_each_has_their_own_account(grade):
    sheet = read("week2-worksheet.csv").replace('10:00 AM",-,\n', '10:00 AM",-,Well done\n')
    write("s.csv", sheet)
    write("m.csv", "id,style,oral,comments\n24,4,1,<b>Practise</b>\n16,3,6,\n15,1,1,\n")
    found = grade("week2-folders", "s", "week2", "marks", "--marks m.csv")
    assert found == {"24": "70", "16": "96.67", "15": "73.33"}
    comments = uploaded("s.csv", "Feedback comments")
    assert comments["24"].startswith("Well done [Sweeplab] Sum of the stages: 20 | Days late: 2")
    assert "oral: 1 / 6 | Score: 21 / 30 | &lt;b&gt;Practise" in comments["24"]
    assert "late" not in comments["16"]
    [(name, page)] = pages().items()  # 15's partner is still waiting for marks
    assert name == "Pair B_2_assignsubmission_file_/feedback.html"
    assert ("can differ between members" in page, "Practise" in page) == (True, False)

    shutil.copy("out/upload/filled-s.csv", "s.csv")
    grade("week2-folders", "s", "week2", "marks")
    assert uploaded("s.csv", "Feedback comments") == comments


def test_a_grade_that_cannot_be_changed_is_held(grade):
    grade("week2-folders", "week2-worksheet-after-gradebook-import", "week2")
    assert "site.locked" in held()["15"]
    assert pages() == {}


@pytest.mark.parametrize("sheet", ["week3-worksheet", "week3-worksheet-after-reveal"])
def test_anonymous_marking_holds_nobody(grade, sheet):
    grade("week3-folders", sheet, "week3")
    assert (scores()["41"], scores()["32"]) == (16, 20)
    assert not any(kinds - {"entered.other-grade"} for kinds in held().values())


def test_the_marking_workflow_holds_nobody(sweeplab, grade):
    sweeplab("grade c-section-flat.zip --stages 16 --sheet c-section-worksheet.csv --out out")
    assert uploaded("c-section-worksheet.csv", "Grade") == dict.fromkeys(["97", "91", "86"], "30")


def test_absent_students_get_a_zero_when_the_course_says_so(grade):
    write("zero.toml", read("course.toml").replace('title = "Week 1"', 'missing = "zero"'))
    assert grade("week1-folders", "week1-worksheet", course="zero") == WEEK_1 | {"5": "0", "4": "0"}
    assert held() == DRAFT_AND_REOPENED


def test_another_weeks_worksheet_gets_no_grade(grade):
    assert grade("week1-folders", "week5-worksheet") == {}


def test_the_gradebooks_export_is_filled_only_once_its_maximum_is_known(grade, sweeplab):
    command = "grade week1-folders.zip --out out --course course.toml --assignment week1"
    assert "gradebook_maximum" in sweeplab(f"{command} --sheet gradebook-export-2.csv").out
    assert not Path("out/upload/filled-gradebook-export-2.csv").exists()

    rules = read("course.toml").replace("percent_per_day = 10", "")
    write("course.toml", rules.replace('title = "Week 1"', "gradebook_maximum = 10"))
    sweeplab(command)
    cells = uploaded("gradebook-export-2.csv", "Assignment: Week 1 (Real)")
    assert (scores()["1"], cells["Ada"]) == (20, "10")
