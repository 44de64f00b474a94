"""`moodle push`: what reaches Moodle, and what must not."""

import io
import shutil
import sys
import time
from pathlib import Path

import pytest
from moodle.server import Reply, recorded
from moodle.teacher import (
    ABE,
    ADA,
    DANA,
    DAY,
    DUE,
    JOSE,
    LIWEI1,
    LIWEI2,
    MARY,
    OLGA,
    RITA,
    SEAN,
    TOM,
    WORK,
    ZHANG,
    ZOE,
    adjust,
)

SENT = dict.fromkeys([ADA, ZOE, JOSE, MARY, SEAN], 10) | {LIWEI1: 5, ZHANG: 5, LIWEI2: 8}
TYPED = {TOM: 7}
SAVE = "mod_assign_save_grade"


def test_each_student_gets_their_scaled_grade_and_page_through_the_gate(teacher):
    teacher.prepare()
    said = teacher.push()
    assert teacher.grades_on_moodle() == SENT | TYPED
    assert all(map(teacher.has_own_page, SENT))
    assert "Sent and read back: 8 of 8." in said
    assert "need a look. See out/index.html:\n  dana@example.invalid Dana Draft\n  rita@" in said


@pytest.mark.parametrize("name", ["individual", "groups", "anonymous", "workflow"])
def test_the_small_server_ends_as_the_real_one_did_and_a_second_push_is_idle(teacher, site, name):
    teacher.teaches(name, 'missing = "zero"' if name == "groups" else "").prepare()
    teacher.push()

    def essence(status):
        feedback = status.get("feedback", {})
        plugins = {plugin["type"]: plugin for plugin in feedback.get("plugins", [])}
        return (
            [feedback.get("grade", {}).get(key) for key in ("grade", "attemptnumber")],
            plugins and plugins["comments"]["editorfields"][0]["text"],
            plugins and sorted(f["filename"][:9] for f in plugins["file"]["fileareas"][0]["files"]),
            status["lastattempt"]["gradingstatus"] if name == "workflow" else "",
        )

    real = recorded(f"{name}-pushed")
    for user in (person["id"] for person in site.participants):
        ours = site._get_submission_status({"userid": user})
        assert essence(ours) == essence(real[f"mod_assign_get_submission_status {user}"])
    for row in real["mod_assign_get_grades"]["assignments"][0]["grades"]:
        assert site.entries[row["userid"]].row["grade"] == row["grade"]

    site.requests.clear()
    assert "Nothing to send." in teacher.push()
    assert site.count(SAVE) == site.count("upload") == 0


@pytest.mark.parametrize(("typed", "code", "sent"), [("y\n", 0, SENT), ("\n", 0, {}), ("", 2, {})])
def test_it_shows_the_changes_and_asks(teacher, monkeypatch, typed, code, sent):
    teacher.prepare()
    monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
    said = teacher.run("moodle push out", code)
    assert said.index("liwei2@example.invalid 伟 李: 8\n") < said.index("Send 8 to Moodle?")
    assert teacher.grades_on_moodle() == sent | TYPED


def test_what_people_entered_is_kept_and_listed(teacher, site):
    comment, files = site.entries[ADA].comment, dict(site.entries[ZOE].files)
    assert "@@PLUGINFILE@@" in comment and files
    teacher.prepare()
    said = teacher.push()
    teacher.regrade_and_push(adjust(ZOE, -2))
    assert site.entries[ADA].comment == comment
    assert site.entries[ZOE].files.items() > files.items()
    assert site.entries[ZOE].points == 9 and teacher.has_own_page(ZOE)
    assert not site.entries[TOM].files and OLGA not in site.entries
    for line in ("Lindqvist: a comment", ": 批注 notes.txt", "Typed: 10 here, 7 on Moodle"):
        assert line in said
    assert "clear that there:\n  olga@" in said


def test_an_appeal_replaces_our_grade_but_never_a_persons(teacher, site):
    teacher.prepare()
    teacher.push()
    assert "伟 李: 5 -> 6.5" in teacher.regrade_and_push(adjust(LIWEI1, 3))
    assert teacher.grades_on_moodle()[LIWEI1] == 6.5 and teacher.has_own_page(LIWEI1)
    site.enter(LIWEI1, 5)  # a grade that was once ours
    assert "6.5 here, 5 on Moodle" in teacher.push()
    assert teacher.grades_on_moodle()[LIWEI1] == 5


def test_a_persons_grade_stays_theirs_after_it_once_equalled_ours(teacher):
    teacher.pull()
    teacher.regrade_and_push(adjust(TOM, -6))
    assert teacher.has_own_page(TOM)
    teacher.regrade_and_push("")
    assert teacher.grades_on_moodle()[TOM] == 7


def test_a_page_that_a_person_edited_is_kept(teacher, site):
    teacher.prepare()
    teacher.push()
    edited = dict.fromkeys(site.entries[JOSE].files, b"edited")
    site.enter(JOSE, files=edited)
    teacher.regrade_and_push(adjust(JOSE, -2))
    assert site.entries[JOSE].files.items() > edited.items()


def test_what_is_entered_while_the_question_waits_is_kept(teacher, site, monkeypatch):
    def agree(_):
        site.enter(JOSE, 3)
        site.enter(MARY, comment="Just now")
        site.hand_in(SEAN, WORK)
        return "y"

    teacher.prepare()
    monkeypatch.setattr("builtins.input", agree)
    assert "Sent and read back: 6 of 8." in teacher.run("moodle push out")
    assert site.entries[JOSE].points == 3
    assert (site.entries[MARY].points, site.entries[MARY].comment) == (10, "Just now")
    assert SEAN not in site.entries


def test_new_work_or_a_new_date_since_the_pull_is_refused(teacher, site):
    teacher.writes('missing = "zero"')
    teacher.prepare()
    site.hand_in(LIWEI1, WORK)
    site.status(LIWEI2)["lastattempt"]["extensionduedate"] = DUE + 9 * DAY
    site.answers[f"mod_assign_get_participant {ABE}"]["duedate"] = DUE + 9 * DAY
    site.participants[:] = [each for each in site.participants if each["id"] != MARY]
    said = teacher.push()
    assert teacher.grades_on_moodle().keys() == {ADA, ZOE, JOSE, SEAN, ZHANG, TOM}
    assert "changed since the pull. Pull and grade again:\n  abe@" in said
    assert "not match exactly one active student" in said


def test_an_accepted_reopened_attempt_gets_its_grade_on_the_latest_attempt(teacher, site):
    teacher.pull()
    teacher.regrade_and_push(f'accept = ["user-{RITA}", "dana@example.invalid"]')
    assert (site.entries[RITA].points, site.entries[RITA].row["attemptnumber"]) == (10, 1)
    assert site.entries[DANA].points == 10


def test_a_persons_grade_for_work_that_was_then_reopened_is_kept(teacher, site):
    given = site.entries[TOM].row | {"userid": RITA}
    site.status(RITA)["previousattempts"][0]["grade"] = given
    teacher.pull()
    assert "Reopened: 10 here, 7 on Moodle" in teacher.regrade_and_push(f'accept = ["user-{RITA}"]')
    assert RITA not in site.entries


def test_a_score_above_the_maximum_is_cut_to_it(teacher):
    teacher.pull()
    said = teacher.regrade_and_push(f'accept = ["user-{JOSE}"]\n{adjust(JOSE, 4)}')
    assert "García: 10 (cut to Moodle's maximum)" in said
    assert teacher.grades_on_moodle()[JOSE] == 10


def test_partners_get_their_own_grades_and_pages(teacher):
    teacher.teaches("groups").prepare()
    teacher.push()
    sent = {ADA: 100, LIWEI1: 100, ZOE: 100, LIWEI2: 80, MARY: 50, ZHANG: 50}
    assert teacher.grades_on_moodle() == sent
    assert all(map(teacher.has_own_page, sent))


def test_pages_wait_for_the_reveal(teacher, site):
    teacher.teaches("anonymous").prepare()
    assert "Push again after you reveal" in teacher.push()
    sent = {ADA: 25, ZOE: 25, LIWEI2: 20, JOSE: 12.5}
    assert teacher.grades_on_moodle() == sent
    assert site.count("upload") == 0
    site.settings["revealidentities"] = 1
    teacher.push()
    assert all(map(teacher.has_own_page, sent))


def test_the_workflow_is_never_released_and_hidden_feedback_is_never_replaced(teacher, site):
    def state(user):
        return site.status(user)["lastattempt"]["gradingstatus"]

    teacher.teaches("workflow").prepare()
    site.entries[ZOE].comment = "Hidden remark"
    assert "push again:\n  zoe@" in teacher.push()
    assert teacher.grades_on_moodle() == {ADA: 30, JOSE: 15}
    assert [state(ADA), state(ZOE)] == ["readyforreview", "inmarking"]

    site.entries[JOSE].files = imported = {"from a zip.txt": b"leaves no trace in the row"}
    assert "Push again after that" in teacher.regrade_and_push(adjust(JOSE, 2))
    assert (site.entries[JOSE].points, site.entries[JOSE].files) == (18, imported)
    site.enter(JOSE, comment="Seen by a reviewer")
    teacher.regrade_and_push(adjust(JOSE, 4))
    assert (site.entries[JOSE].points, site.entries[JOSE].comment) == (18, "Seen by a reviewer")

    site.status(ZOE)["lastattempt"]["gradingstatus"] = "released"
    assert "see them at once: 1" in teacher.push()
    assert (site.entries[ZOE].points, site.entries[ZOE].comment) == (30, "Hidden remark")
    assert state(ZOE) == "released" and teacher.has_own_page(ZOE)


def test_without_feedback_files_only_grades_are_sent(teacher, site):
    site.settings["configs"] = [c for c in site.settings["configs"] if c["plugin"] != "file"]
    assert 'switch on "Feedback files"' in teacher.prepare()
    assert "No pages are sent" in teacher.push()
    assert teacher.grades_on_moodle() == SENT | TYPED
    assert site.count("upload") == 0


@pytest.mark.parametrize(
    ("reply", "why"),
    [
        (Reply(b"null"), "reported success, but has no grade"),
        ({"errorcode": "dmlwriteexception", "message": "Error writing"}, "Error writing"),
    ],
)
def test_a_grade_that_did_not_take_is_reported_and_the_rest_go_on(teacher, site, reply, why):
    teacher.prepare()
    site.interfere = lambda name, fields: (
        reply if name == SAVE and fields["userid"] == str(JOSE) else None
    )
    said = teacher.push(code=1)
    assert "FAILED:\n  jose@" in said and why in said
    assert teacher.grades_on_moodle().keys() == (SENT | TYPED).keys() - {JOSE}


def test_a_file_that_moodle_refuses_leaves_the_row_alone(teacher, site):
    teacher.prepare()
    refusal = [{"filename": "x", "errortype": "fileoversized", "error": "The file is too large"}]
    site.interfere = lambda name, _: refusal if name == "upload" else None
    assert "The file is too large" in teacher.push(code=1)
    assert site.count(SAVE) == 0


@pytest.mark.parametrize("is_saved", [False, True])
def test_a_push_that_breaks_off_carries_on_and_its_grades_stay_ours(teacher, site, is_saved):
    def break_off(name, fields):
        if name != SAVE or fields["userid"] != str(LIWEI1):
            return None
        if is_saved:
            site._save_grade(fields)
        return ConnectionError

    teacher.prepare()
    site.interfere = break_off
    said = teacher.push(code=2)
    assert "Sent and read back: 2 of 8." in said and "again to continue" in said
    site.interfere = lambda *_: None
    teacher.regrade_and_push(adjust(LIWEI1, 2))
    assert teacher.grades_on_moodle() == SENT | TYPED | {LIWEI1: 6}
    assert all(map(teacher.has_own_page, SENT))


def newer_pull(teacher):
    teacher.site.hand_in(ADA, WORK)
    teacher.pull()


def graded_from_a_download(teacher):
    shutil.copytree("work/work", "class")
    teacher.run("grade class --out out --layout plain")


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (newer_pull, "older than the last pull"),
        (lambda teacher: teacher.writes(adjust(ADA, -1)), "changed since the grading"),
        (lambda teacher: teacher.writes(moodle_id=102), "does not name that site"),
        (lambda teacher: teacher.writes(url=f"{teacher.site.url}/b"), "does not name that site"),
        (lambda teacher: teacher.site.settings.update(grade=50), "has changed on Moodle"),
        (lambda teacher: teacher.site.settings.update(duedate=0), "has changed on Moodle"),
        (lambda _: Path("out/students/ada@example.invalid.html").write_text(""), "not as `grade`"),
        (lambda _: shutil.rmtree("work"), "which is gone"),
        (lambda _: shutil.rmtree("out"), "holds no results"),
        (graded_from_a_download, "not of work that was pulled"),
    ],
)
def test_results_that_do_not_fit_the_site_are_refused(teacher, site, change, why):
    teacher.prepare()
    change(teacher)
    assert why in teacher.push(code=2)
    assert site.count(SAVE) == 0


def test_a_pull_that_finds_nothing_new_keeps_the_results_good(teacher):
    teacher.prepare()
    teacher.pull()
    assert "Sent and read back: 8 of 8." in teacher.push()


def test_a_scale_is_refused(teacher, site):
    site.settings["grade"] = -1
    assert "not graded in points" in teacher.prepare()
    assert "not graded in points" in teacher.push(code=2)


def test_a_rubric_is_never_erased(teacher, site):
    teacher.prepare()
    site.answers |= recorded("rubric")
    assert "graded with a rubric" in teacher.push(code=2)
    assert site.count(SAVE) == 0


def test_an_account_that_cannot_see_a_rubric_pulls_but_does_not_push(teacher, site):
    del site.answers["core_course_get_course_module"]["cm"]["advancedgrading"]
    teacher.prepare()
    assert "token of a teacher who may edit the assignment" in teacher.push(code=2)
    assert site.count(SAVE) == site.count("upload") == 0


def cost_of_a_class(teacher, name, size):
    """The requests, the bytes of their answers, and the seconds of work, for each student."""
    site = teacher.teaches(name).site
    site.grow(size, JOSE)
    for folder in ("work", "out"):
        shutil.rmtree(folder, ignore_errors=True)
    site.requests, site.sent_bytes, start = [], 0, time.thread_time()
    teacher.pull()
    seconds = time.thread_time() - start
    teacher.grade()
    start = time.thread_time()
    assert f"Sent and read back: {size} of {size}." in teacher.push()
    seconds += time.thread_time() - start
    return len(site.requests) / size, site.sent_bytes / size, seconds / size


@pytest.mark.parametrize("size", [20, pytest.param(300, marks=pytest.mark.full)])
@pytest.mark.parametrize("name", ["individual", "workflow"])
def test_the_cost_grows_no_faster_than_the_class(teacher, name, size):
    small, large = cost_of_a_class(teacher, name, size // 4), cost_of_a_class(teacher, name, size)
    assert large[0] <= small[0]
    assert large[1] <= small[1] * 1.01
    assert large[2] <= small[2] * 2
