"""The bundle's own script, run as Classroom 50 documents."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from engine_support import stage_of, sweeplab_in_process, zip_contents

from sweeplab.platforms.classroom50 import autograder

RUNNER = {
    "CLASSROOM": "cs1",
    "ASSIGNMENT": "minesweeper",
    "SUBMISSION_TAG": "submit/2027-03-01T14-32-05Z-a1b2c3d",
    "OWNER": "sample",
    "ASSIGNMENT_TYPE": "individual",
    "COMMIT_URL": "https://example.com/commit",
    "RELEASE_URL": "https://example.com/release",
    "REVIEW_URL": "",
}
COURSE = """
format = 1
seed = "a secret"
[assignments.week]
stages = { 01 = 7.5, 02 = 5, 04 = 10 }
overrides.20260001 = { score = 3, reason = "a private matter" }
"""


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    folder = tmp_path_factory.mktemp("classroom50")
    (folder / "course.toml").write_text(COURSE)
    finished = sweeplab_in_process("package", "classroom50", "--course", "course.toml", cwd=folder)
    assert finished.returncode == 0, finished.stderr
    shutil.unpack_archive(folder / "classroom50.zip", folder / "bundle")
    return folder / "bundle"


def test_the_public_bundle_holds_no_more_than_the_handout(bundle, tmp_path, monkeypatch):
    monkeypatch.setattr("sweeplab.cli.handout.chapter_files", lambda *_: {})
    course = bundle.with_name("course.toml")
    sweeplab_in_process("handout", "--course", course, "--out", tmp_path / "handout.zip")
    carried = zip_contents(bundle / "handout.zip")
    assert "CMakeLists.txt" in carried
    assert carried.items() <= zip_contents(tmp_path / "handout.zip").items()
    assert {path.name for path in bundle.iterdir()} == {
        "assignment.json",
        "autograder.py",
        "handout.zip",
    }
    plan = (bundle / "assignment.json").read_text()
    assert [word for word in ("secret", "private", "20260001") if word in plan] == []


def test_a_stage_that_only_the_command_names_is_packed_too(tmp_path):
    sweeplab_in_process("package", "classroom50", "--stages", "16", cwd=tmp_path)
    shutil.unpack_archive(tmp_path / "classroom50.zip", tmp_path)
    plan = json.loads((tmp_path / "assignment.json").read_bytes())
    (stage,) = plan["tests"]
    assert stage in plan["files"]
    assert f"stages/{stage}/checks/stage.json" in zip_contents(tmp_path / "handout.zip")


def test_a_runner_without_cmake_is_an_error_and_not_a_zero(bundle, tmp_path):
    (tmp_path / "result.json").write_text("committed by the student")
    command = [sys.executable, "-I", bundle / "autograder.py"]
    finished = subprocess.run(command, cwd=tmp_path, env=RUNNER | {"PATH": ""}, capture_output=True)
    assert finished.returncode == 1
    assert b"needs g++" in finished.stderr
    assert not (tmp_path / "result.json").exists()


def test_the_file_in_its_stage_folder_is_preferred(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for folder in ("reference/09-flags", "stages/09-flags", "old"):
        (tmp_path / folder).mkdir(parents=True)
        (tmp_path / folder / "Flags.cpp").touch()
    assert autograder.find_files("09-flags", "flags.cpp")[0] == Path("stages/09-flags/Flags.cpp")


def test_own_headers_and_a_whole_program_are_copied_but_no_checks(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(autograder, "BUNDLE", tmp_path)
    zipfile.ZipFile("handout.zip", "w").close()
    wanted = {"09-flags/flags.cpp", "09-flags/mine/own.h", "16-own/game.c", "16-own/lib/game.h"}
    for name in {*wanted, "09-flags/checks/given.hpp", "09-flags/scrap.cpp", "16-own/notes.txt"}:
        Path("stages", name).parent.mkdir(parents=True, exist_ok=True)
        Path("stages", name).touch()
    stages = Path("build/kit/stages")
    (stages / "09-flags").mkdir(parents=True)
    autograder.lay_out(stages.parent, {"09-flags": "flags.cpp", "16-own": ""})
    assert {str(path.relative_to(stages)) for path in stages.rglob("*.*")} == wanted


def test_a_missing_file_and_differing_copies_are_told_beside_the_score(
    bundle, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    files = {
        "stages/01-padded-board/padded_board.cpp": "the starter",
        "my work/padded_board.cpp": "the work",
        "stages/02-board-display/board_display.cpp": "the same",
        "copy/board_display.cpp": "the same",
    }
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True)
        Path(name).write_text(text)
    plan = json.loads((bundle / "assignment.json").read_bytes())
    body = autograder.release_body({"score": 5, "max-score": 23}, {}, plan)
    assert body.startswith("## 5 / 23\n")
    assert "different files of that name: my work/padded_board.cpp" in body
    assert "mine_counting.cpp is not in the repository" in body
    assert "board_display" not in body


def test_the_public_bundle_tells_nothing_of_a_later_week(tmp_path):
    weeks = "assignments.first.stages = { 04 = 5 }\nassignments.exam.stages = { 02 = 5, 09 = 5 }"
    (tmp_path / "course.toml").write_text(f"format = 1\n{weeks}")
    options = ("--course", "course.toml", "--assignment", "first")
    sweeplab_in_process("package", "classroom50", *options, cwd=tmp_path)
    shutil.unpack_archive(tmp_path / "classroom50.zip", tmp_path)
    files = zip_contents(tmp_path / "handout.zip")
    assert {name[7:9] for name in files if name[7:9].isdigit()} == {"01", "04"}
    assert "stages/04-mine-counting/mine_counting.cpp" not in files
    assert b"exam" not in files["README.md"]


@pytest.mark.full
def test_the_result_has_the_documented_form(bundle, kit, tmp_path):
    checkout, counting = tmp_path / "checkout", stage_of(kit, "04")
    shutil.unpack_archive(bundle / "handout.zip", checkout)
    first = checkout / "stages" / kit.stages[0].id / kit.stages[0].file_name
    first.write_text(kit.reference(kit.stages[0]).read_text(), encoding="utf-16")
    mistake = kit.reference(counting).parent / "mistakes/neighbour-missed.cpp"
    shutil.copy(mistake, checkout / "stages" / counting.id / counting.file_name)
    (checkout / "CMakeLists.txt").write_text("not the student's to change")
    git = ["git", "-C", checkout, "-c", "user.name=Sample", "-c", "user.email=s@example.com"]
    dated = os.environ | {"GIT_COMMITTER_DATE": "2027-03-01T22:30:00+08:00"}
    for words in (["init", "-q"], ["commit", "-q", "--allow-empty", "-m", "Work"]):
        subprocess.run([*git, *words], env=dated, check=True)

    command = [sys.executable, "-I", "-S", bundle / "autograder.py"]
    subprocess.run(command, cwd=checkout, env=os.environ | RUNNER, check=True)

    result = json.loads((checkout / "result.json").read_bytes())
    tests = result.pop("tests")
    earned = {
        n: sum(t["score"] for t in tests if t["test-name"][:2] == n) for n in ("01", "02", "04")
    }
    assert result == {
        "schema": "classroom50/result/v1",
        "classroom": "cs1",
        "assignment": "minesweeper",
        "assignment_type": "individual",
        "owner": "sample",
        "submission": RUNNER["SUBMISSION_TAG"],
        "commit": RUNNER["COMMIT_URL"],
        "release": RUNNER["RELEASE_URL"],
        "review": RUNNER["COMMIT_URL"],
        "datetime": "2027-03-01T14:30:00Z",
        "score": 8 + earned["04"],
        "max-score": 23,
    }
    assert (earned["01"], earned["02"]) == (8, 0)
    assert earned["04"] in range(1, 10)
    assert "- [ ] 04-mine-counting" in (checkout / "release-body.md").read_text()
    assert all(type(test[key]) is int for test in tests for key in ("score", "max-score"))
