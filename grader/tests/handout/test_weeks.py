"""A course handed out week by week, in Chinese, with a check that is kept back."""

import json
import os
import shutil
import subprocess
from functools import cache

import pytest
from engine_support import stage_of, sweeplab, sweeplab_in_process, zip_contents

from sweeplab.course import load_course, stages_of
from sweeplab.handout import handout_files, up_to, write_zip
from sweeplab.kit import load_kit

COURSE = """\
format = 1
language = "zh"
timezone = "Asia/Shanghai"

[assignments.week3]
due = 2027-03-15
stages = { 05 = 10 }

[assignments.week1]
due = 2027-03-01
stages = { 01 = 5 }
marks = { style = 2 }

[assignments.week2]
title = "第二周"
due = 2027-03-08
stages = { 04 = 12.5 }
extra_credit = { 02 = 3 }
"""


@pytest.fixture(scope="module")
def course_file(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    (folder / "course.toml").write_text(COURSE, "utf-8")
    return folder / "course.toml"


@cache
def week(course_file, name):
    kit = load_kit(course_file=course_file)
    assignments = up_to(load_course(course_file, kit), name)
    stages = stages_of(assignments, kit)
    return handout_files(kit, stages, print, language="zh", assignments=assignments, weekly=True)


def test_a_week_holds_the_weeks_so_far_with_their_dates_and_points(course_file):
    files = week(course_file, "week2")
    asked = [name[7:9] for name in files if name.endswith("stage.json") and "omitted" not in name]
    assert asked == ["01", "02", "04"]
    facts = json.loads(files["stages/04-mine-counting/checks/stage.json"])
    assert (facts["points"], facts["due"]) == (12.5, "2027-03-08 23:59 (Asia/Shanghai)")
    readme = files["README.zh.md"].decode()
    assert "## 第二周（本次作业）\n\n截止时间：2027-03-08 23:59" in readme
    assert "| 02 显示棋盘 | 3（加分） |\n| 04 数雷 | 12.5 |\n" in readme
    assert "满分：7 分" in readme
    assert "| style（由老师评定） | 2 |" in readme
    assert "week3" not in readme
    assert json.loads(files["stages/support/handout.json"])["language"] == "zh"


def test_a_week_holds_no_file_that_a_student_edits(course_file, kit):
    files = week(course_file, "week2")
    assert files.keys().isdisjoint(f"stages/{s.id}/{s.file_name}" for s in kit.stages)


def test_the_courses_weights_reach_the_handout(kit, tmp_path):
    criterion = stage_of(kit, "04").criteria[0]
    (tmp_path / "course.toml").write_text(f"{COURSE}criteria.04.{criterion.id} = 9\n", "utf-8")
    files = week(tmp_path / "course.toml", "week2")
    facts = json.loads(files["stages/04-mine-counting/checks/stage.json"])
    assert facts["criteria"][0]["weight"] == 9 != criterion.weight


def test_only_the_packed_headers_count_as_given(course_file):
    listed = week(course_file, "week1")["stages/support/cmake/given_headers.txt"].decode()
    assert " stages/01-padded-board/padded_board.hpp\n" in listed
    assert "mine_counting" not in listed


def test_a_kept_back_check_stays_out(course_file, tmp_path):
    shutil.copy(course_file, tmp_path)
    (tmp_path / "own/kept-back/01").mkdir(parents=True)
    (tmp_path / "own/kept-back/01/more.cpp").write_text("// kept back")
    (tmp_path / "own/kept-back/01/messages.json").write_text('{"a": {"en": "kept back"}}')
    assert week(tmp_path / "course.toml", "week1") == week(course_file, "week1")


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--assignment", "week9"], "week1, week2"),
        (["--assignment", "a", "--stages", "1"], "Leave"),
    ],
)
def test_a_wrong_week_is_refused(course_file, options, said, tmp_path):
    finished = sweeplab_in_process(
        "handout", "--course", course_file, "--out", tmp_path / "w.zip", *options
    )
    assert (finished.returncode, list(tmp_path.iterdir())) == (2, [])
    assert said in finished.stderr


@pytest.mark.full
def test_a_student_unpacks_the_second_week_over_the_first(course_file, kit, tmp_path):
    home, first, second = tmp_path / "扫雷", stage_of(kit, "01"), stage_of(kit, "04")
    plain = {name: value for name, value in os.environ.items() if name != "SWEEPLAB_LANG"}

    def run(*command):
        env = plain | {"LC_ALL": "C"}
        return subprocess.run(command, cwd=home, env=env, capture_output=True, text=True).stdout

    def status(stage):
        run("ctest", "--test-dir", "build", "-R", stage.id)
        return json.loads((home / f"build/progress/{stage.id}.json").read_bytes())["status"]

    write_zip(tmp_path / "week1.zip", week(course_file, "week1"))
    shutil.unpack_archive(tmp_path / "week1.zip", home)
    run("cmake", "-B", "build")
    mine = home / "stages" / first.id / first.file_name
    assert "第 01 关" in mine.read_text("utf-8")
    assert status(first) == "not_started"
    shutil.copy(kit.reference(first), mine)

    arguments = ("--course", course_file, "--assignment", "week2", "--out", tmp_path / "week2.zip")
    assert "12.5 points, due 2027-03-08" in sweeplab("handout", *arguments).stdout
    assert "chapter/zh/04-mine-counting.html" in zip_contents(tmp_path / "week2.zip")
    shutil.unpack_archive(tmp_path / "week2.zip", home)
    run("cmake", "-B", "build")
    assert mine.read_bytes() == kit.reference(first).read_bytes()
    assert (status(second), status(first)) == ("not_started", "passed")
    shutil.copy(kit.reference(second), home / "stages" / second.id)
    assert status(second) == "passed"

    rules = run("build/coach", "rules", "04")
    assert "周围八格" in rules
    assert "12.5 分" in rules
    assert "2027-03-08" in rules
    run("build/coach", "language", "en")
    assert "Opens one cell" in run("build/coach", "rules", "04")
