import csv
import errno
import json
import shutil
import signal
import subprocess
import sys
import zipfile
from collections import namedtuple
from pathlib import Path

import pytest
import typer.main
from classroom import KIT, STAGES, FakeEngine, course_text, write_upload

from sweeplab.cli import app, steps
from sweeplab.course import load_course
from sweeplab.verdict import GraderFault

Ending = namedtuple("Ending", "code out err")
GRADE = "grade class --out out --course course.toml"
LATE = "[late]\npercent_per_day = 10"


@pytest.fixture
def sweeplab(tmp_path, monkeypatch, capsys):
    """Runs the command in a folder that holds a course file and a class of two."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("SWEEPLAB_DEBUG", raising=False)
    monkeypatch.setattr(steps, "start_engine", lambda plan, sandbox: FakeEngine(plan.stages))
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    write_upload(tmp_path / "class/ann", {"01": "// by Ann", "02": ""})
    write_upload(tmp_path / "class/bo", {"01": "", "02": "// failed 0.5 border-printed"})
    write("course.toml", course_text())

    def run(command):
        with pytest.raises(SystemExit) as ending:
            app.run(command.split())
        return Ending(ending.value.code, *capsys.readouterr())

    return run


def write(name, text):
    Path(name).write_text(text, encoding="utf-8")


def read(name):
    return Path(name).read_text(encoding="utf-8-sig")


def results():
    return json.loads(read("out/results.json"))


def scores():
    return {student["id"]: student["score"] for student in results()["students"]}


def grades():
    return {row["id"]: row for row in csv.DictReader(read("out/grades.csv").splitlines())}


def test_grade_writes_what_the_contract_promises(sweeplab):
    ending = sweeplab(GRADE)
    assert ending.code == 0
    assert ["bo", "ok", "x", "70"] in [line.split() for line in ending.out.splitlines()]
    assert results()["format"] == 1
    bo = results()["students"][1]
    assert list(bo.items())[:4] == [("id", "bo"), ("name", "bo"), ("score", 70), ("max_score", 100)]
    assert list(bo["stages"][1].values())[:5] == [
        *("02-board-display", "failed", 30, 60),
        ["border-printed"],
    ]
    assert len(bo["stages"][1]["file"]["sha256"]) == 64
    assert "students/bo.html" in read("out/index.html")
    assert "by Ann" in read("out/students/ann.html")
    assert "by Ann" not in read("out/students/bo.html")
    written = b"".join(path.read_bytes() for path in Path("out").rglob("*") if path.is_file())
    assert b"a-secret-seed" not in written


def test_the_output_does_not_depend_on_the_order_of_grading(sweeplab):
    for n in range(8):
        write_upload(Path(f"class/s{n}"), {"01": f"// failed 0.{n} border-missing"})
    sweeplab(f"{GRADE} --jobs 1")
    sweeplab(f"{GRADE} --jobs 7 --out again")
    for name in ("results.json", "grades.csv", "index.html"):
        assert read(f"out/{name}") == read(f"again/{name}")


def test_without_a_course_every_stage_is_graded_and_that_is_said(sweeplab):
    out = sweeplab("grade class --out out").out
    assert "public boards" in out
    assert "course.toml is here but NOT in use" in out
    assert results()["max_score"] == sum(stage.points for stage in KIT.stages)
    sweeplab("grade class --out out --stages 02")
    assert scores()["ann"] == STAGES["02"].points


def test_a_grader_error_exits_1_with_a_blank_and_the_rest_are_graded(sweeplab):
    write_upload(Path("class/cy"), {"01": "", "02": "// grader_error"})
    assert sweeplab(GRADE).code == 1
    assert scores() == {"ann": 100, "bo": 70, "cy": None}
    assert grades()["cy"]["score"] == ""
    assert sweeplab("check class/cy").code == 1


def test_a_regrade_lists_what_changed_and_drops_pages_of_those_gone(sweeplab):
    sweeplab(GRADE)
    assert "No score has changed" in sweeplab(GRADE).out
    write("course.toml", course_text(assignment='overrides.bo = { score = 85, reason = "Oral" }'))
    Path("class/ann").rename("class/cy")
    lines = [line.split() for line in sweeplab(GRADE).out.splitlines()]
    assert ["bo", "70/100", "->", "85/100", "override"] in lines
    assert ["cy", "new", "->", "100/100"] in lines
    assert ["ann", "100/100", "->", "gone"] in lines
    assert not Path("out/students/ann.html").exists()


def test_a_total_override_is_not_applied_to_a_part(sweeplab):
    write("course.toml", course_text(assignment='overrides.bo = { score = 85, reason = "Oral" }'))
    assert "were not applied" in sweeplab(f"{GRADE} --stages 01").out
    assert scores()["bo"] == 40


def test_a_roster_names_students_and_lists_the_absent(sweeplab):
    write("roster.csv", "Username,Name,Email\nann,Ann A,a@example.org\ncy,Cy C,\ndi,Di D,\n")
    rules = """overrides."A@example.org" = { adjust = -1, reason = "x" }
        overrides.di = { score = 50, reason = "On paper" }
        extensions.cy = 2027-03-01
        extensions.nobody = 2027-03-01"""
    write("course.toml", course_text(assignment=rules))
    assert "Handed in nothing: Cy C." in sweeplab(f"{GRADE} --roster roster.csv").out
    assert scores() == {"ann": 99, "bo": 70, "di": 50}
    assert [row["status"] for row in grades().values()] == [
        *("graded", "needs_a_look", "graded", "absent")
    ]
    assert grades()["cy"]["score"] == ""
    [concern] = results()["concerns"]
    assert '"nobody", under extensions' in concern
    assert "roster" not in read("out/students/bo.html")


def pack(names):
    with zipfile.ZipFile("download.zip", "w") as archive:
        for name in names:
            archive.writestr(name, "int answer;")


def test_canvas_with_an_extension_and_an_upload_by_email(sweeplab):
    pack(f"{who}_900_padded_board.cpp" for who in ("aann_LATE_1", "bbo_LATE_2", "ccy_3"))
    write_upload(Path("late/3"), {"01": "", "02": ""})
    rules = "due = 2027-03-01\nextensions.2 = 2027-03-09\nhanded_in.3 = 2027-03-04"
    write("course.toml", course_text(LATE, rules))
    out = sweeplab("grade download.zip --out out --course course.toml --add late").out
    assert "Layout: canvas" in out
    assert read("out/upload/canvas.csv").splitlines()[2:] == [
        "aann,1,,36",
        "bbo,2,,40",
        "ccy,3,,70",
    ]


def test_moodle_takes_its_times_from_the_worksheet(sweeplab):
    pack(["Ann A_7_assignsubmission_file/padded_board.cpp"])
    write("course.toml", course_text(LATE, "due = 2027-03-01"))
    command = "grade download.zip --out out --course course.toml"
    assert "nobody was counted as late" in sweeplab(command).out
    sheet = (
        "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (submission)\n"
        'Participant 7,Ann A,Submitted,{},10.00,"Wednesday, 3 March 2027, 9:05 AM"\n'
    )
    write("sheet.csv", sheet.format(""))
    assert "scaled to its 10" in sweeplab(f"{command} --sheet sheet.csv").out
    assert read("out/upload/filled-sheet.csv") == sheet.format(3.2)
    assert zipfile.is_zipfile("out/upload/moodle-feedback.zip")


@pytest.mark.parametrize("inner", ["", "minesweeper/", "20260008-Bo B/"])
def test_a_lone_late_upload_goes_to_the_absent_student_that_it_is_named_for(sweeplab, inner):
    Path("late").mkdir()
    pack([f"{inner}padded_board.cpp", f"{inner}board_display.cpp"])
    Path("download.zip").rename("late/8.zip")
    pack(["Ann A_7_assignsubmission_file/padded_board.cpp"])
    write("course.toml", course_text(LATE, "due = 2027-03-01"))
    sheet = "Identifier,Full name,Grade,Maximum Grade\nParticipant 7,Ann A,{},100\n"
    sheet += "Participant 8,Bo B,{},100\n"
    write("sheet.csv", sheet.format("", ""))
    ending = sweeplab(
        "grade download.zip --out out --course course.toml --sheet sheet.csv --add late"
    )
    assert scores() == {"7": 40, "8": 100}
    assert read("out/upload/filled-sheet.csv") == sheet.format(40, 100)
    assert "Nothing says when 8.zip arrived" in ending.out
    assert "WARNING" not in ending.out

    forgetful = sweeplab("grade download.zip --out out --course course.toml --sheet sheet.csv")
    assert "the upload that was graded last time is gone for: 8." in forgetful.out


def test_a_part_of_an_assignment_is_not_passed_off_as_the_whole(sweeplab):
    write("course.toml", course_text())
    assert "these files count out of 40" in sweeplab(f"{GRADE} --stages 01").out
    assert "count out of" not in sweeplab(GRADE).out


def test_one_assignment_does_not_replace_anothers_results(sweeplab):
    write("course.toml", course_text() + "[assignments.two.stages]\n02 = 5")
    assert sweeplab(f"{GRADE} --assignment two").code == 0
    assert "holds the results of two" in sweeplab(f"{GRADE} --assignment one").err
    assert scores() == {"ann": 5, "bo": 2.5}


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("grade class", "--out"),
        ("grade nowhere --out out", "nowhere"),
        ("grade class --out out --jobs 0", "--jobs"),
        ("grade class --out out --layout mud", "moodle"),
        ("grade class --out out --course none.toml", "sweeplab init"),
        ("grade class --out out --roster none.csv", "none.csv"),
        (f"{GRADE} --stages 05", "names no stage of this assignment"),
        ("grade class --out class/results", "only reads"),
        ("grade class --out class", "only reads"),
        ("grade class --out course.toml", "in the way"),
        ("grade class --out course.toml/deeper", "Cannot write"),
        ("check nowhere", "nowhere"),
        ("init", "exists already"),
        ("init new.toml --timezone Shanghai", "Did you mean Asia/Shanghai?"),
    ],
)
def test_a_wrong_call_exits_2_and_writes_nothing(sweeplab, command, message):
    before = set(Path().rglob("*"))
    ending = sweeplab(command)
    assert ending.code == 2
    assert message in ending.err
    assert set(Path().rglob("*")) == before


@pytest.mark.parametrize(
    ("failure", "code", "message"),
    [
        (GraderFault("No compiler."), 1, "No compiler."),
        (OSError(errno.ENOSPC, "No space"), 1, "The disk is full"),
        (KeyError("bug"), 1, "SWEEPLAB_DEBUG=1"),
        (KeyboardInterrupt(), 130, "same command again"),
    ],
)
def test_a_failure_is_a_message_and_keeps_the_last_results(
    sweeplab, monkeypatch, failure, code, message
):
    def fail(*_):
        raise failure

    sweeplab(GRADE)
    monkeypatch.setattr(FakeEngine, "judge_all", fail)
    ending = sweeplab(GRADE)
    assert ending.code == code
    assert message in ending.err
    assert scores() == {"ann": 100, "bo": 70}


def test_text_from_students_cannot_steer_the_terminal(sweeplab):
    shutil.copytree("class/ann", "class/[red]\x1b[2J")
    shutil.copytree("class/ann", "class/not-utf8-\udcff")
    write_upload(Path("class/bo"), {"01": "// failed 0\n[/bold] \x1b]0;title\x07"})
    graded, checked = sweeplab(GRADE), sweeplab("check class/bo")
    assert (graded.code, checked.code) == (0, 0)
    assert "[red]" in graded.out
    assert "[/bold]" in checked.out
    assert "\x1b" not in graded.out + checked.out


def test_check_prints_feedback_in_the_courses_language(sweeplab):
    write("course.toml", course_text('language = "zh"', "extensions.ann = 2027-03-01"))
    ending = sweeplab("check class/bo --course course.toml --out out")
    assert ending.code == 0
    assert "02-board-display went wrong" in ending.out
    assert "总分：70 / 100" in ending.out
    assert "得分明细" in read("out/students/bo.html")
    assert results()["concerns"] == []


def test_init_writes_a_private_file_with_a_fresh_seed(sweeplab):
    assert sweeplab("init a.toml --language zh").code == sweeplab("init b.toml").code == 0
    first, second = (load_course(Path(name), KIT) for name in ("a.toml", "b.toml"))
    assert (first.language, second.language) == ("zh", "en")
    assert len(first.seed) == 32
    assert first.seed != second.seed
    assert Path("a.toml").stat().st_mode & 0o077 == 0


def test_native_windows_is_shown_the_way_to_wsl():
    script = (
        "import sys; sys.modules.update(fcntl=None, resource=None, pwd=None); "
        "sys.platform = 'win32'; from sweeplab.cli import main; main()"
    )
    ending = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert ending.returncode == 2
    assert "wsl --install" in ending.stderr


def test_the_manual_has_every_command_and_flag():
    manual = read(Path(__file__).parents[3] / "docs/manual/commands.md")
    sections = {part.split("\n")[0]: part for part in manual.split("\n## ")}
    for name, command in typer.main.get_command(app.app).commands.items():
        flags = [flag for each in command.params for flag in each.opts if flag.startswith("--")]
        assert [flag for flag in flags if f"`{flag}" not in sections[name]] == []
